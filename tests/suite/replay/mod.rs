mod forms;
mod pastes;
mod review;
mod versions;
