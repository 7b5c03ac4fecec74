"""Who sounds like what, in each language. `audition.py` measures other choices."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Part:
    accent: str
    """As eSpeak names it."""
    timbre: str
    """The voices of Kokoro that are blended for its sound. One that is named twice counts twice."""
    melody: str
    """Those that are blended for its pitch and rhythm."""
    speed: float = 1


CAST = {
    "en": {
        "narrator": Part("en-us", "af_heart", "af_heart"),
        "robo": Part("en-us", "bf_isabella af_heart", "jf_alpha zf_xiaoni"),
        "turtle": Part("en-us", "af_kore af_nova", "af_nova bf_emma", 0.85),
        "fox": Part("en-us", "am_fenrir", "am_fenrir", 0.95),
        "owl": Part("en-gb", "bm_fable", "bm_fable am_echo"),
        "champion": Part("en-us", "am_echo am_onyx", "am_echo am_onyx"),
    },
    "es": {
        "narrator": Part("es-419", "ef_dora af_heart", "ef_dora af_heart", 0.97),
        "robo": Part("es-419", "ef_dora jf_alpha af_heart", "if_sara jf_alpha"),
        "turtle": Part("es-419", "ef_dora bf_lily", "ef_dora if_sara", 0.85),
        "fox": Part("es-419", "em_alex am_fenrir", "em_alex ef_dora"),
        "owl": Part("es-419", "em_alex bm_fable", "em_alex am_echo", 0.88),
        "champion": Part("es-419", "em_alex am_echo", "em_alex am_onyx am_onyx"),
    },
    "fr": {
        "narrator": Part("fr-fr", "ff_siwis af_heart", "ff_siwis", 0.92),
        "robo": Part("fr-fr", "ff_siwis ff_siwis bf_isabella", "ff_siwis zf_xiaoyi", 0.9),
        "turtle": Part("fr-fr", "ff_siwis af_kore", "ff_siwis af_kore", 0.82),
        "fox": Part("fr-fr", "ff_siwis am_liam", "ff_siwis ff_siwis am_onyx am_liam", 0.95),
        "owl": Part("fr-fr", "ff_siwis bm_fable", "ff_siwis am_onyx am_echo", 0.88),
        "champion": Part(
            "fr-fr", "ff_siwis ff_siwis im_nicola am_onyx", "ff_siwis" + " am_onyx" * 5, 0.95
        ),
    },
}
"""From Robo, the smallest and highest, down to Champion. Turtle and Owl are slow, and Fox is quick.

No voice is filtered or shifted. Outside English, every blend has a voice of that language in it.
A French timbre needs to be half French, or it loses its "r" and sounds English.
"""

RESPELLINGS = {
    "en": {
        "alquerque": ["ælkˈɛɹkA"],
        "fewer": ["", "ffjˈuəɹ"],
        "hoo": ["hˈuːw", "hˈuːː", "hˈuw", ""],
    },
    "es": {
        "búho": ["", "bˈuwo", "bˈuːo"],
        "crownhop": ["kɾˈWnxop"],
        "haz": ["ˈass", "", "ˈaːs"],
        "uy": ["ˈui", "ˈuj", "ˈuʝ"],
        "ñam": ["", "njˈam"],
    },
    "fr": {
        "assieds": ["asjˈe"],
        "boing": ["bɔjˈiŋ"],
        "bouée": ["buˈe"],
        "cling": ["klˈiŋ"],
        "clonk": ["klˈɔ̃k"],
        "coup": ["", "kˈuː", "kˈʊ"],
        "cowboy": ["kobˈɔj"],
        "crownhop": ["kʁWnˈɔp"],
        "donnes": ["", "dˈon"],
        "dos": ["dˈo"],
        "hibou": ["", "ibˈuː", "ibˈuw"],
        "joues-tu": ["ʒˈu tˈy"],
        "moins": ["", "mwˈɛ̃ː", "mwˈɛ̃ŋ"],
        "nounours": ["nunˈuʁs"],
        "réessaie": ["ʁeesˈɛ", "", "ʁˌeesˈe"],
        "saut": ["", "sˈoː"],
        "saute": ["", "sˈoːt", "sˈotə"],
        "sauts": ["", "sˈoː"],
    },
}
"""Phonemes for words that eSpeak gets wrong, or that are misheard. Each take tries the next."""
