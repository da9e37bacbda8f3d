//! The flaws that a pupil can have.

use crate::lab::Lesson;

/// Declares `Flaw`, and lists each one beside the lesson that must be the first to show it.
macro_rules! flaws {
    ($($lesson:literal: $($flaw:ident),+;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Flaw { $($($flaw),+),+ }

        pub const FLAWS: &[(&str, &[Flaw])] = &[$(($lesson, &[$(Flaw::$flaw),+])),+];
    };
}

flaws! {
    "wait": NeverWaits;
    "turn-a-room": OnlyWaits, SwapsXAndY, ForgetsRotations, FarthestFirst;
    "room-table": ForgetsTheSidesOfType1;
    "dead-ends": NeverGoesBack, VisitsEachRoomOnce;
    "locked-rooms": IgnoresLocks;
    "closed-sides": FallsFromStuckSides;
    "rotation-table": SwapsLeftAndRight, OnlyTurnsRight;
    "half-turns": NoHalfTurns, TurnsOnlyTheNextTwoRooms;
    "whole-grid": AvoidsTheFirstColumn, EntersTheExitFromTheTop, LeavesByAnyBottomRoom,
        Plans25RoomsAhead;
    "harmless-rocks": FearsRocksOnTheRoute;
    "block-a-rock": IgnoresRocks, IgnoresNewRocks, SeesRocksOneRoomAhead, Follows10MovesOfARock,
        BlocksOnlyWhileTheRouteIsUnfinished;
    "earliest-deadline": RouteFirst, RocksFirst, ReadsOneRock, BlocksTheNearestHitFirst;
    "skip-harmless-rocks": BlocksEveryRock, FearsRocksAtTheWallOfHisRoom;
    "choose-the-room": BlocksInTheFirstRoomOnly;
    "block-on-the-route": NeverBlocksOnTheRoute;
    "count-the-turns": NeverCountsTurns, TriesAHalfTurnBeforeLeft;
    "keep-turns-spare": PutsRotationsOff;
    "choose-the-rotation": BlocksWithOneSpin, NeverDivertsARock;
    "occupied-rooms": TurnsRoomsThatHoldRocks;
    "rocks-hold-rooms": ForgetsThatRocksWillHoldRooms;
    "another-route": TriesOneRoute;
    "colliding-rocks": RocksNeverCollide, BlocksOnlyTheKiller;
    "stuck-rocks": TakesStuckRocksToBeGone;
    "safer-route": TakesAnyWinningPlan;
    "closed-exit": EntersTheExitAnywhere, TurnsTheExit;
    "shared-rooms": GivesEachRoomOneOrientation;
    "head-on-rocks": IgnoresHeadOnRocks;
    "close-an-entrance": LeavesEntrancesOpen;
}

/// The flaws that these lessons are meant to show. A lesson can be added without any.
pub fn flaws_of(lessons: &[Lesson]) -> Vec<Flaw> {
    let listed = FLAWS.iter().filter(|(name, _)| lessons.iter().any(|lesson| lesson.name == *name));
    listed.flat_map(|&(_, flaws)| flaws).copied().collect()
}
