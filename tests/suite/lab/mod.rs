#[cfg(unix)]
mod commands;
mod hunts;
mod levels;
