mod library;
mod play;
#[cfg(unix)]
mod programs;
