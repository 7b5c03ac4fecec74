//! Pictures, names and cards that several screens show.

mod animal;
mod cards;
mod character;
mod far_game;
mod link_panel;
mod portrait;
mod qr;
mod setting;
mod trail;

pub use animal::{
    animal_card, animal_control, animal_layers, animal_name, backdrop, child_card, dressed,
    garment_name,
};
pub use cards::{badge_if_waiting, head_start_card, look_back, with_puzzle_tally};
pub use character::{
    Face, character_level, character_name, character_title, play_with, star_art, strength_name,
    with_pips, with_stars,
};
pub use far_game::{game_card, game_title};
pub use link_panel::{LinkPanel, is_local};
pub use portrait::{portrait_cards, portrait_name};
pub use setting::{Setting, numbers_switch, size_name};
pub use trail::{board_art, crown_layers, jewel, land_name, set_jewel, stop_card};
