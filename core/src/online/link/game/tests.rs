use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::online::{Action, LinkKind, Proposal, SiteLink};

/// As release 1.2 wrote it. It must open for ever.
const SAMPLE: &str = "10123vdpeko1105000122e351013r9ibtm";

/// A game on Classic, whose moves are picked by these numbers for as long as it lasts.
fn played(picks: &[usize], head_start: Option<HeadStart>) -> GameLink {
    let mut room = Room::new(Terms {
        board: BoardSize::Classic,
        draw_rule: DrawRule::Standard,
        head_start,
    })
    .by_link();
    let mut from = Seat::Guest;
    for pick in picks {
        if !room.is_over() {
            from = from.other();
            let moves = moves_in_order(room.game().position());
            let action = Action::Move(moves[pick % moves.len()].to_string());
            room.act(from, &room.stamp(from, action)).unwrap();
        }
    }
    let (number, room) = (0xfedc_ba98, room.by_link());
    GameLink { number, from, room }
}

#[test]
fn a_link_of_version_1_opens_whole_and_is_written_the_same() {
    let mut link = played(&[5, 1, 0, 3], HeadStart::new(Seat::Guest, 2));
    let mut standing = Standing::of(&link.room);
    standing.portraits = [Some(Portrait::Frog), Some(Portrait::GrandpaTurban)];
    standing.kindness = Some(Kindness::Heart);
    (standing.resigned, standing.wants_rematch) = (Some(Seat::Host), Some(Seat::Guest));
    link.room = standing.into_room();

    assert_eq!(link.payload(), SAMPLE);
    let read: GameLink = SAMPLE.parse().unwrap();
    assert_eq!(read, link);
    assert_eq!(
        format!("{:?}", read.room.game().moves()),
        "[11-16, 23-19, 16x23, 27x18]"
    );
    assert_eq!(read.room.asked_by(Seat::Guest), Some(Proposal::Rematch));
}

#[test]
fn a_link_for_100_turns_is_under_300_characters() {
    let picks = |seed: usize| Vec::from_iter((0..100).map(|turn| turn * turn * seed / 7 % 101));
    let mut games = (1..5000).map(|seed| played(&picks(seed), None));
    let long = games
        .find(|it| it.room.game().moves().len() == 100)
        .unwrap();
    let site = "https://a-grandparents-long-name.github.io/crownhop";
    let link = SiteLink::write(site, LinkKind::Game, &long.payload());
    assert!(link.len() < 300, "{link}");
}

#[test]
fn every_link_that_is_cut_short_is_known_to_be() {
    for length in 0..SAMPLE.len() {
        for after in ["", "...and so on"] {
            let text = format!("{}{after}", &SAMPLE[..length]);
            assert_eq!(text.parse::<GameLink>(), Err(GameLinkError::CutShort));
        }
    }
}

#[test]
fn no_link_with_one_character_changed_opens() {
    for (place, old) in SAMPLE.char_indices() {
        for new in ('0'..='9').chain('a'..='z').filter(|&new| new != old) {
            let text = format!("{}{new}{}", &SAMPLE[..place], &SAMPLE[place + 1..]);
            let error = text.parse::<GameLink>().unwrap_err();
            let is_in_length = (1..=LENGTH_DIGITS).contains(&place);
            assert!(is_in_length || error == GameLinkError::Altered, "{text}");
        }
    }
}

#[test]
fn capitals_and_what_follows_a_link_change_nothing() {
    let text = format!("{}andlove", SAMPLE.to_uppercase());
    assert_eq!(text.parse::<GameLink>(), SAMPLE.parse());
}

#[test]
fn a_later_version_is_told_from_damage() {
    let later = seal(VERSION + 1, "anything");
    assert_eq!(later.parse::<GameLink>(), Err(GameLinkError::Newer));
}

#[test]
fn a_move_that_the_position_lacks_is_refused_though_the_checksum_fits() {
    let payload = played(&[], None).payload();
    let (_, body) = unseal(&payload).unwrap();
    let open = |moves| seal(VERSION, &format!("{body}{moves}")).parse::<GameLink>();
    assert_eq!(
        open("6").unwrap().room.game().moves()[0].to_string(),
        "12-16"
    );
    assert_eq!(open("7"), Err(GameLinkError::Altered));
}

#[test]
fn a_place_beyond_one_digit_is_carried() {
    let all = Vec::from_iter(0..100);
    for (place, digits) in [(30, "u"), (31, "v0"), (63, "vv1")] {
        let mut writer = Writer::default();
        writer.one_of(&all, place);
        assert_eq!(writer.0, digits);
        assert_eq!(Reader(digits.chars()).one_of(&all), Some(place));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(30), ..Default::default() })]

    #[test]
    fn any_game_comes_back_from_its_link(
        picks in prop::collection::vec(0..60_usize, 0..120),
        pieces in 0..4_u8,
    ) {
        let link = played(&picks, HeadStart::new(Seat::Host, pieces));
        prop_assert_eq!(link.payload().parse(), Ok(link));
    }

    #[test]
    fn any_body_with_a_true_checksum_is_a_game_or_is_refused(body in "[0-1]{10,18}[0-9a-z]{0,3}") {
        match seal(VERSION, &body).parse::<GameLink>() {
            Ok(link) => prop_assert_eq!(link.payload().parse(), Ok(link)),
            Err(error) => prop_assert_eq!(error, GameLinkError::Altered),
        }
    }
}
