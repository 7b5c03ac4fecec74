//! The secrets that stand in for accounts: one for an invite, one for each seat.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// 128 random bits, written as 32 hexadecimal digits.
///
/// It has no `Display`, and `Debug` hides it, so it can't reach a log by accident.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Token([u8; 16]);

/// The text was not a token.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a token is 32 hexadecimal digits")]
pub struct TokenError;

impl Token {
    /// Wraps bytes, which must come from a cryptographic generator.
    pub fn from_bytes(bytes: [u8; 16]) -> Self {
        Self(bytes)
    }

    /// The token that stands for a game by link, which has a number and no secret.
    pub(crate) fn of_number(number: u32) -> Self {
        Self((u128::from(number) << 96).to_be_bytes())
    }

    /// Its first 32 bits: enough to know a game again, and too little to open it.
    pub(crate) fn number(self) -> u32 {
        (u128::from_be_bytes(self.0) >> 96) as u32
    }

    /// The secret itself, for hashing.
    pub fn as_bytes(&self) -> &[u8; 16] {
        &self.0
    }
}

impl FromStr for Token {
    type Err = TokenError;

    fn from_str(text: &str) -> Result<Self, TokenError> {
        // `from_str_radix` alone would take a sign, and fewer digits.
        if text.len() != 32 || !text.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            return Err(TokenError);
        }
        let number = u128::from_str_radix(text, 16).map_err(|_| TokenError)?;
        Ok(Self(number.to_be_bytes()))
    }
}

impl TryFrom<String> for Token {
    type Error = TokenError;

    fn try_from(text: String) -> Result<Self, TokenError> {
        text.parse()
    }
}

impl From<Token> for String {
    fn from(token: Token) -> Self {
        format!("{:032x}", u128::from_be_bytes(token.0))
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Token(hidden)")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn leading_zeros_survive_a_round_trip() {
        let text = "000102030405060708090a0b0c0d0e0f";
        assert_eq!(String::from(text.parse::<Token>().unwrap()), text);
    }

    #[test]
    fn only_32_hexadecimal_digits_are_a_token() {
        for text in ["", "abc", &"g".repeat(32), &"a".repeat(33)] {
            assert_eq!(text.parse::<Token>(), Err(TokenError));
        }
        let signed = format!("+{}", "a".repeat(31));
        assert_eq!(signed.parse::<Token>(), Err(TokenError));
    }

    #[test]
    fn debug_output_hides_the_secret() {
        let token = Token::from_bytes([0xab; 16]);
        assert_eq!(format!("{token:?}"), "Token(hidden)");
    }
}
