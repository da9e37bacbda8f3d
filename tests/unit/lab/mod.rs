mod hunts;
mod levels;
