mod losses;
mod reasons;
mod trial;
