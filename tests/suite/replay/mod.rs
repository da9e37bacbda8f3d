mod damage;
mod forms;
mod pastes;
mod review;
mod versions;
