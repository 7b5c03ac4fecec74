import unittest

from likeness import likeness

SOUNDS = {
    "two": "tˈu",
    "2": "tˈu",
    "too": "tu",
    "cachait un": "kaʃˈɛt œ̃",
    "cachette un": "kaʃˈet ɛ̃",
}


def is_right(said, heard, language="en"):
    return likeness(said, heard, language, lambda words: SOUNDS.get(words, words)) == 1


class LikenessTest(unittest.TestCase):
    def test_numerals_homophones_and_punctuation_are_forgiven(self):
        self.assertTrue(is_right("Give two!", "give 2."))
        self.assertTrue(is_right("It’s Crownhop, too.", "It's crown-hop two"))

    def test_words_that_run_together_alike_are_forgiven(self):
        self.assertTrue(is_right("Nos sobra", "No sobra", "es"))
        self.assertTrue(is_right("Cachait un", "Cachette un", "fr"))

    def test_a_word_that_is_wrong_missing_or_extra_is_not(self):
        for heard in ["Carl wins.", "Wins.", "Coral wins. Coral wins.", "Scoral wins.", ""]:
            self.assertFalse(is_right("Coral wins!", heard), heard)
