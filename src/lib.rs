pub mod bot;
pub mod game;
pub mod referee;
mod text;
