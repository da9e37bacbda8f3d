mod reasons;
