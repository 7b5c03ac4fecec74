// Follows a journey, as docs/contributing/testing.md describes.
package app.crownhop.journey

import app.crownhop.core.BoardSquare
import app.crownhop.core.Input
import app.crownhop.core.Screen
import app.crownhop.core.TouchPhase
import java.io.File
import kotlin.time.Duration.Companion.seconds
import kotlin.time.TimeSource

/** Hands inputs straight to the core. Players with a screen replace that with touches, keys or accessibility actions. */
abstract class Player(
    private val rehearsal: Rehearsal = Rehearsal.PLAIN,
) {
    abstract val screen: Screen?

    /** Where links pass to and from the other player. */
    var linkFile: File? = null

    abstract fun send(input: Input)

    abstract fun restart()

    /** Returns once the core has answered every input so far. */
    protected open fun deliver() {}

    open fun tap(id: String) = send(Input.Tap(id))

    open fun back() = send(Input.Back)

    open fun open(link: String) = send(Input.LinkOpened(link))

    open fun square(square: BoardSquare) {
        touch(TouchPhase.PRESS, square)
        touch(TouchPhase.RELEASE, square)
    }

    open fun drag(
        from: BoardSquare,
        to: BoardSquare,
    ) {
        touch(TouchPhase.PRESS, from)
        touch(TouchPhase.DRAG, to)
        touch(TouchPhase.RELEASE, to)
    }

    open fun picture(name: String) {}

    /** What the share sheet has been offered since this was last asked. */
    open fun sharedText(): String? = null

    /** All that can be read or heard. */
    open fun texts(): List<String> = screen?.texts.orEmpty()

    fun play(journey: Journey) = play(journey.steps)

    fun play(vararg lines: String) = play(lines.map { Step("step", it.substringBefore(' '), it.substringAfter(' ', "")) })

    fun play(steps: List<Step>) {
        for (step in steps) {
            try {
                take(step)
            } catch (failure: Throwable) {
                throw AssertionError("$step, at `${screen?.id}`: ${failure.message}", failure)
            }
        }
        settle()
    }

    fun settle(): Screen {
        deliver()
        return await("a still screen") { screen?.takeUnless { it.busy } }
    }

    fun squareNumbered(number: UInt) = settle().board.squares.single { it.number == number }

    private fun take(step: Step) {
        settle()
        val text = step.argument
        val readable = rehearsal == Rehearsal.PLAIN
        when (step.verb) {
            "tap" -> tap(await("the control") { settle().controls.find { it.id == text } }.id)
            "square" -> step.squares.forEach { square(squareNumbered(it)) }
            "drag" -> drag(squareNumbered(step.squares[0]), squareNumbered(step.squares[1]))
            "back" -> back()
            "restart" -> restart()
            "at" -> await("the screen") { settle().takeIf { it.id == text } }
            "see" -> if (readable) await("the text", ::texts) { texts().find { text in it } }
            "miss" -> if (readable) texts().forEach { check(text !in it) { "found \"$it\"" } }
            "picture" -> picture(text)
            "give-link" -> give(await("a link") { settle().link }, checkNotNull(linkFile))
            "take-link" -> take(checkNotNull(linkFile))
            "give-move" -> give(await("the share sheet", find = ::sharedText).substringAfterLast(' '), File("$linkFile-$text"))
            "take-move" -> take(File("$linkFile-$text"))
            else -> error("no such step")
        }
    }

    private fun take(file: File) = open(await("the link") { file.takeIf(File::exists)?.readText()?.ifBlank { null } })

    private fun give(
        link: String,
        file: File,
    ) {
        File("$file.draft").apply { writeText(link) }.renameTo(file)
    }

    private fun touch(
        phase: TouchPhase,
        square: BoardSquare,
    ) = send(Input.Touch(0u, phase, square.x, square.y))
}

/** Long enough for a busy machine, and for another player to start up. Only a failing test waits this long. */
private val Patience = (testOption("patience")?.single()?.toInt() ?: 90).seconds

fun <T : Any> await(
    what: String,
    instead: () -> Any? = { null },
    find: () -> T?,
): T {
    val deadline = TimeSource.Monotonic.markNow() + Patience
    while (deadline.hasNotPassedNow()) {
        find()?.let { return it }
        Thread.sleep(2)
    }
    throw AssertionError("gave up waiting for $what" + instead()?.let { ", and found $it" }.orEmpty())
}
