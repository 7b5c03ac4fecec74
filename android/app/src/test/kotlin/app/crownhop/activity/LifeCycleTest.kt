package app.crownhop.activity

import android.os.Bundle
import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.test.hasScrollAction
import androidx.compose.ui.test.onNodeWithTag
import androidx.compose.ui.test.performSemanticsAction
import androidx.core.graphics.Insets
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat
import app.crownhop.gameThread
import app.crownhop.journey.await
import app.crownhop.journey.board
import app.crownhop.journey.controls
import app.crownhop.ui.BOARD_TAG
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertNotEquals
import org.junit.Assert.assertTrue
import org.junit.Assume.assumeTrue
import org.junit.Before
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.annotation.Config
import java.io.File
import java.util.concurrent.CountDownLatch

@RunWith(RobolectricTestRunner::class)
class LifeCycleTest {
    @get:Rule val device = Device()

    private val player = TouchPlayer(device)

    private val position get() =
        player
            .settle()
            .board.squares
            .map { it.spoken }
    private val boardBounds get() = device.nodes().single { it.tag == BOARD_TAG }.bounds

    @Before
    fun startAGame() {
        device.launch()
        player.play("tap robo", "at game")
    }

    @Test
    fun `rotation and a new Activity keep even a lifted piece`() {
        player.play("square 6")
        val lifted = position
        val upright = boardBounds

        device.turnTo(Display.PHONE_SIDEWAYS)
        assertNotEquals(upright, boardBounds)
        assertEquals(lifted, position)

        device.controller.recreate()
        assertEquals(lifted, position)
        player.play("square 8", "see Your turn")
        assertNotEquals(lifted, position)
    }

    @Test
    fun `rotation leaves the same row at the top of a page`() {
        player.play("back", "tap settings", "tap reading")
        player.play("tap page-how", "tap lesson-chain", "back", "at page-how")
        val page = device.compose.onNode(hasScrollAction())
        val button = device.compose.onNodeWithTag("lesson-chain")
        val belowTop = { button.fetchSemanticsNode().positionInRoot.y - page.fetchSemanticsNode().positionInRoot.y }
        val way = belowTop()
        page.performSemanticsAction(SemanticsActions.ScrollBy) { it(0f, way) }
        assertEquals(0f, belowTop(), 1f)

        device.turnTo(Display.PHONE_SIDEWAYS)
        assertEquals(0f, belowTop(), 4f)
    }

    @Test
    fun `a process that is ended in the background loses nothing`() {
        player.play("square 6 8")
        val before = position
        val state = Bundle()
        device.controller
            .pause()
            .stop()
            .saveInstanceState(state)
        device.deliver()

        // A dying process writes nothing more, so whatever closing writes is thrown away.
        val left =
            device.saveFolder
                .listFiles()
                .orEmpty()
                .associateWith(File::readBytes)
        device.close()
        device.saveFolder
            .listFiles()
            .orEmpty()
            .forEach(File::delete)
        left.forEach { (file, bytes) -> file.writeBytes(bytes) }

        device.launch(state = state)
        player.play("at game")
        assertEquals(before, position)
    }

    @Test
    fun `play goes on after a spell in the background`() {
        device.controller
            .pause()
            .stop()
            .restart()
            .resume()
        player.play("square 6 8", "see Your turn")
    }

    @Test
    fun `back leads home, and is left to the system there`() {
        player.play("back", "at home")
        device.compose.waitForIdle()
        assertFalse(device.activity.onBackPressedDispatcher.hasEnabledCallbacks())
    }

    @Test
    @Config(sdk = [DRAWING_API])
    fun `the board stays put while the prompt changes`() {
        val start = boardBounds
        for (step in listOf("square 18", "square 6", "square 8", "tap hint", "tap undo")) {
            player.play(step)
            assertEquals(step, start, boardBounds)
        }
    }

    @Test
    @Config(sdk = [DRAWING_API])
    fun `the window reaches the edges, and what can be tapped stays clear of the system's bars`() {
        val window = device.nodes().first().bounds
        assertEquals(
            device.activity.window.decorView.height
                .toFloat(),
            window.height,
        )

        val bars = WindowInsetsCompat.Builder().setInsets(WindowInsetsCompat.Type.systemBars(), Insets.of(30, 90, 40, 70))
        ViewCompat.dispatchApplyWindowInsets(device.canvas, bars.build())
        device.layOutAgain()
        val safe = Rect(30f, 90f, window.right - 40, window.bottom - 70)
        val tags = player.settle().controls.map { it.id } + BOARD_TAG
        for (node in device.nodes().filter { it.tag in tags }) assertEquals(node.tag, node.bounds, node.bounds.intersect(safe))
    }

    /** Robolectric runs a test on the UI thread, so that thread does just what is written here. */
    @Test
    fun `neither a search nor a save runs on the UI thread`() {
        val files = listOf("save.json", "save.journal").map { File(device.saveFolder, it) }
        val saved = { files.mapNotNull { runCatching(it::readText).getOrNull() }.ifEmpty { null } }
        val start = position
        val squares = listOf(6u, 8u).map(player::squareNumbered)
        device.controller
            .pause()
            .stop()
            .restart()
            .resume()
        player.settle()
        val before = checkNotNull(saved())

        // With the game's thread held up, the UI thread does all that it has to do for a move, and nothing comes of it.
        val held = CountDownLatch(1)
        gameThread.execute(held::await)
        try {
            squares.forEach(player::square)
            device.compose.waitForIdle()
            assertEquals(
                start,
                player.screen
                    ?.board
                    ?.squares
                    ?.map { it.spoken },
            )
            assertEquals(before, saved())
        } finally {
            held.countDown()
        }

        // Now the UI thread only takes new screens, and yet Robo replies and the game is saved.
        await("Robo's reply") { player.screen?.takeIf { "Coral moved" in it.announcement || "Coral jumped" in it.announcement } }
        await("the save") { saved()?.takeIf { it != before } }
    }

    @Test
    fun `the kernel counts no write by the UI thread during a game`() {
        val counters = File("/proc/thread-self/io")
        assumeTrue(counters.exists())
        val written = { counters.readLines().single { it.startsWith("wchar") } }
        player.play("square 6")
        val before = written()
        player.play("square 8", "tap hint", "tap undo", "back", "restart", "at home")
        assertEquals(before, written())
        assertTrue(File(device.saveFolder, "save.json").exists())
    }
}
