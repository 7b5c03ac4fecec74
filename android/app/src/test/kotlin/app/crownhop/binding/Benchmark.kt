// Times the game through the generated Kotlin: `cargo xtask android benchmark`.
package app.crownhop.binding

import app.crownhop.core.Input
import app.crownhop.journey.Journey
import app.crownhop.journey.Rehearsal
import app.crownhop.journey.board
import app.crownhop.journey.controls
import java.io.File
import java.nio.file.Files
import kotlin.math.ceil
import kotlin.time.Duration
import kotlin.time.DurationUnit
import kotlin.time.TimeSource
import kotlin.time.measureTime

/** Until then the JVM is still compiling, on a core that a tap must wait for. */
private const val WARM_UP_ROUNDS = 100
private const val ROUNDS = 30
private const val TOUR_STEPS = 1500

/** Whole games on the larger board, whose view is the largest. */
private val games = listOf("win-classic", "lose-classic").map(Journey::named)

/** Takes the path of the largest save, which the growth benchmark writes. */
fun main(arguments: Array<String>) {
    Rehearsal.PLAIN.begin()
    report("first start in a process, loading the library", inFolder { listOf(timeStart(it)) })
    repeat(WARM_UP_ROUNDS) { games.forEach(::timeTaps) }
    report("tap to view", List(ROUNDS) { games.flatMap(::timeTaps) }.flatten())
    report("start to first view, with a saved game", inFolder(::timeStarts))
    report("hint", games.flatMap(::timeHints))
    timeTour(null)
    for ((name, save) in mapOf("a new save" to null, "the largest save" to File(arguments.single()))) {
        val steps = timeTour(save)
        report("every action, on $name", steps.map { it.second })
        val medians = steps.groupBy({ it.first }, { it.second }).mapValues { (_, times) -> times.sorted()[(times.size - 1) / 2] }
        for ((action, median) in medians.entries.sortedByDescending { it.value }.take(8)) {
            println("  $action: ${median.toString(DurationUnit.MILLISECONDS, 2)}")
        }
    }
}

private fun timeTour(save: File?) =
    inFolder { folder ->
        save?.copyTo(folder.resolve("save.json"))
        BindingPlayer(folder).use { it.tour(TOUR_STEPS) }
    }

/** Each press and each release, until its screen has been decoded on the Kotlin side. */
private fun timeTaps(journey: Journey): List<Duration> =
    inFolder { folder ->
        val times = mutableListOf<Duration>()
        val player =
            object : BindingPlayer(folder) {
                override fun send(input: Input) {
                    times += measureTime { super.send(input) }
                }
            }
        player.use { it.play(journey) }
        times
    }

private fun timeStarts(folder: File): List<Duration> {
    BindingPlayer(folder).use { player -> player.play(games[0].steps.takeWhile { it.verb != "restart" }) }
    return List(100) { timeStart(folder) }
}

private fun timeStart(folder: File): Duration {
    var taken: Duration? = null
    val start = TimeSource.Monotonic.markNow()
    BindingPlayer(folder) { taken = taken ?: start.elapsedNow() }.use { it.settle() }
    return checkNotNull(taken)
}

/** Replays the game up to each of the child's turns, so that one hint can't change what follows. */
private fun timeHints(journey: Journey): List<Duration> =
    journey.steps.indices.filter { journey.steps[it].verb == "square" }.map { turn ->
        inFolder { folder ->
            var shownAt = TimeSource.Monotonic.markNow()
            BindingPlayer(folder) { shownAt = TimeSource.Monotonic.markNow() }.use { player ->
                player.play(journey.steps.take(turn))
                val before = player.settle()
                val askedAt = TimeSource.Monotonic.markNow()
                player.tap(before.controls.single { it.id == "hint" }.id)
                check(player.settle().board != before.board) { "the hint showed nothing" }
                shownAt - askedAt
            }
        }
    }

private fun <T> inFolder(work: (File) -> T): T {
    val folder = Files.createTempDirectory("crownhop").toFile()
    try {
        return work(folder)
    } finally {
        folder.deleteRecursively()
    }
}

private fun report(
    name: String,
    times: List<Duration>,
) {
    val sorted = times.sorted()
    val figures =
        mapOf("p50" to 0.5, "p99" to 0.99, "max" to 1.0).map { (label, share) ->
            "$label ${sorted[ceil(sorted.size * share).toInt() - 1].toString(DurationUnit.MILLISECONDS, 2)}"
        }
    println("$name: ${figures.joinToString()} (${times.size} samples)")
}
