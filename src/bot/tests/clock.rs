//! The planner under a clock that cuts its turn short.

use crate::bot::planner::Planner;
use crate::bot::status::Outlook;
use crate::game::{Outcome, Rules};
use crate::lab::{Kind, Recipe};
use crate::referee::Level;
use std::cell::Cell;
use std::time::Duration;

/// Time runs out at the first, second, fourth... look at the clock, so every job is cut somewhere.
#[test]
fn a_turn_that_the_clock_cuts_says_so_and_claims_only_what_holds() {
    let recipe = Recipe { kind: Some(Kind::Visible), ..Recipe::default() };
    let (mut cuts, mut without_a_win) = (0, 0);
    // Setting up the search on so large a grid is enough for a look.
    let large = Level::builder(&[[3; 32]; 32]).unwrap().build().unwrap();
    for level in (0..40).map(|number| recipe.level(number).unwrap()).chain([large]) {
        let state = level.opening();
        let unhurried = Planner::default().choose(&state, &|| Duration::ZERO);
        for in_time in (0..8).map(|power| (1 << power) - 1) {
            let looks = Cell::new(0);
            let clock =
                || Duration::from_secs(u64::from(looks.replace(looks.get() + 1) >= in_time));
            let decision = Planner::default().choose(&state, &clock);
            assert!(state.allows(decision.command()));
            if !decision.out_of_time {
                assert_eq!(decision, unhurried);
                continue;
            }
            cuts += 1;
            assert!(decision.to_string().ends_with("cut short by the clock"));
            assert!(
                looks.get() < in_time + 12,
                "it thought on for {} looks",
                looks.get() - in_time
            );
            assert_ne!(decision.outlook, Outlook::NoWinExists);
            assert!(!decision.outlook.is_safe() || unhurried.outlook.is_safe());
            let mut end = state.clone();
            let outcome =
                decision.plan.iter().find_map(|&command| end.play(command, &[], Rules::default()));
            let claims_a_win = decision.outlook != Outlook::NoWinFound;
            assert_eq!(outcome, claims_a_win.then_some(Outcome::Won));
            without_a_win += usize::from(!claims_a_win);
        }
    }
    assert!(cuts > 50 && without_a_win > 0, "{cuts} cuts, {without_a_win} without a win");
}
