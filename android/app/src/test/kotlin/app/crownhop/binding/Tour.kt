// A walk through the whole game, which always does what it has done least on the screen that it is at.
package app.crownhop.binding

import app.crownhop.core.Input
import app.crownhop.core.Screen
import app.crownhop.journey.Player
import app.crownhop.journey.boardOrNull
import app.crownhop.journey.controls
import app.crownhop.journey.isInviting
import app.crownhop.journey.texts
import kotlin.time.Duration
import kotlin.time.measureTime

/** These would end the walk, shrink the save, or change the words that it goes by. */
private val Shunned = Regex("^(language-|erase|delete|limit-|time-)")

/** A game takes many moves, and the way to the corner leads to many screens. */
private val Broad = setOf("square", "settings", "grown-ups")

private val Units =
    (
        "zero one two three four five six seven eight nine ten eleven twelve " +
            "thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
    ).split(' ')
private val Tens = "twenty thirty forty fifty sixty seventy eighty ninety".split(' ')

/** Each action, with the screen that it led to, and the time until that had been decoded on the Kotlin side. */
fun Player.tour(steps: Int): List<Pair<String, Duration>> {
    val tries = mutableMapOf<String, Double>()
    return List(steps) {
        if (settle().id == "gate") passGate()
        val screen = settle()
        val (name, input) = actions(screen).minBy { (name) -> (tries["${screen.id}: $name"] ?: 0.0) + if (name == "back") 0.5 else 0.0 }
        tries.merge("${screen.id}: $name", if (name in Broad) 0.25 else 1.0, Double::plus)
        val time = measureTime { send(input) }
        "${screen.id}: $name → ${this.screen?.id}" to time
    }
}

/** A list's numbered cards are one action, and the map's many stops are a few. */
private fun actions(screen: Screen): List<Pair<String, Input>> {
    val controls = screen.controls.map { it.id }.filterNot(Shunned::containsMatchIn)
    val name = { id: String -> if (screen.id == "lessons" && id != "back") "stop of ${id.length % 4}" else id.replace(Regex("-?\\d+"), "") }
    val squares =
        screen.boardOrNull
            ?.squares
            ?.takeIf { screen.question == null }
            .orEmpty()
    val square = squares.find { "can land" in it.spoken } ?: squares.find { it.isInviting }
    return controls.map { name(it) to Input.Tap(it) } + listOfNotNull(square?.let { "square" to Input.Square(it.number) })
}

private fun Player.passGate() {
    val (left, right) = settle().texts.firstNotNullOf { Regex("(\\S+) times (\\S+)\\?").find(it) }.destructured
    (numberIn(left) * numberIn(right)).toString().forEach { tap("key-$it") }
}

private fun numberIn(words: String) = words.split('-').sumOf { if (it in Units) Units.indexOf(it) else 20 + 10 * Tens.indexOf(it) }
