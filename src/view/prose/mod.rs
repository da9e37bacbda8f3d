//! How is it said? Begin at `account`, for one game. `claims` has the sentences of explanations.

mod account;
mod claims;
pub mod finds;
mod note;
pub mod post_mortem;
pub mod scores;
mod silence;

pub use account::{Account, Lesson, answer, facts, headline, wins_label};
pub use claims::{deed, sentence, sentences};
pub use note::{Note, plain};
pub use scores::{LETTERS, MOST_SHOWN};
pub use silence::parting_words;
