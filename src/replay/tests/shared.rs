//! Real recordings, which stay outside the project, in `../shared`.

use crate::referee::Level;
use crate::replay::Recording;
use std::fs;

#[test]
#[ignore = "needs ../shared"]
fn bare_inputs_agree_with_the_official_levels() {
    for (episode, name) in
        [(2, "rocks-1"), (2, "rocks-2"), (3, "avoiding-rocks"), (3, "rock-interception")]
    {
        let read = |path: String| fs::read_to_string(format!("../shared/{path}.txt")).unwrap();
        let official: Level =
            read(format!("levels/official/episode{episode}/{name}")).parse().unwrap();
        let recording: Recording = read(format!("recordings/inputs-{name}")).parse().unwrap();
        let seen = recording.game.level();
        assert_eq!(seen.opening().grid, official.opening().grid, "{name}");
        for turn in 0..recording.game.turns.len() {
            let [mut seen, mut official] = [seen, &official].map(|level| level.rocks_new_on(turn));
            seen.sort();
            official.sort();
            assert_eq!(seen, official, "{name}, turn {turn}");
        }
    }
}
