//! The screens, a folder each. None imports another: it opens it by a `Route`.

pub mod corner;
pub mod friend;
pub mod game;
pub mod gate;
pub mod home;
pub mod install;
pub mod links;
pub mod moods;
pub mod my_games;
pub mod online;
pub mod pdn_file;
pub mod profiles;
pub mod puzzles;
pub mod reading;
pub mod rest;
pub mod review;
pub mod set_up;
pub mod settings;
pub mod shelf;
pub mod small_print;
pub mod story;
pub mod trail;
pub mod wardrobe;
