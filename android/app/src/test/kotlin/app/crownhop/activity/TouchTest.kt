package app.crownhop.activity

import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.test.assertIsDisplayed
import androidx.compose.ui.test.click
import androidx.compose.ui.test.onNodeWithTag
import androidx.compose.ui.test.onRoot
import androidx.compose.ui.test.performTouchInput
import app.crownhop.journey.board
import app.crownhop.ui.squareTag
import org.junit.Assert.assertEquals
import org.junit.Assert.assertNotEquals
import org.junit.Assert.assertNotNull
import org.junit.Assert.assertTrue
import org.junit.Before
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.annotation.Config

private const val PALM = 1

@RunWith(RobolectricTestRunner::class)
class TouchTest {
    @get:Rule val device = Device()

    private val player = TouchPlayer(device)

    @Before
    fun startAGameOfTwo() {
        device.launch()
        player.play("tap friend", "tap pass-phone", "see Blue’s turn")
    }

    @Test
    fun `a resting palm blocks neither the board nor a control`() {
        device.compose.onRoot().performTouchInput { down(PALM, Offset(2f, height - 2f)) }
        player.play("square 5 8", "see Coral’s turn", "tap undo", "see Blue’s turn")
    }

    @Test
    fun `a second finger on the board blocks no tap`() {
        val corner = player.squareNumbered(18u)
        player.onBoard { down(PALM, at(corner)) }
        player.play("square 5 8", "see Coral’s turn")
    }

    @Test
    fun `a drag that the system takes away moves nothing`() {
        val (from, to) = listOf(5u, 8u).map(player::squareNumbered)
        player.onBoard {
            down(at(from))
            moveTo(at(to))
            cancel()
        }
        player.play("miss Coral’s turn")
        assertTrue(player.squareNumbered(8u).spoken, "empty" in player.squareNumbered(8u).spoken)
    }

    @Test
    fun `a piece answers the press, before the release`() {
        val before = player.settle().board
        val piece = player.squareNumbered(5u)
        player.onBoard { down(at(piece)) }
        assertNotEquals(before, player.settle().board)
    }

    @Test
    fun `a double tap on the way back goes back once`() {
        player.play("tap back", "tap lessons", "tap lesson-jump", "at lesson-jump")
        val way = player.control("back").fetchSemanticsNode().bounds
        Fingers(device).doubleTap(way.center)
        assertEquals("lessons", player.settle().id)
    }

    @Test
    fun `a page comes back at the button that led away from it`() {
        player.play("tap back", "tap settings", "tap reading")
        player.play("tap page-how", "tap lesson-block", "back", "at page-how")
        device.compose.onNodeWithTag("lesson-block").assertIsDisplayed()
    }

    @Test
    @Config(sdk = [DRAWING_API])
    fun `the back gesture is kept off the pieces that can move, and off nothing else`() {
        val movable =
            player
                .settle()
                .board.squares
                .filter { "can move" in it.spoken }
        val centres =
            movable.map {
                device.compose
                    .onNodeWithTag(squareTag(it.number))
                    .fetchSemanticsNode()
                    .bounds.center
            }
        val kept = device.canvas.systemGestureExclusionRects
        assertEquals(3, kept.size)
        assertTrue("$kept", centres.all { (x, y) -> kept.any { it.contains(x.toInt(), y.toInt()) } })
    }

    @Test
    fun `a question keeps touches from what it covers`() {
        player.play("square 5 8")
        val way =
            player
                .control("back")
                .fetchSemanticsNode()
                .bounds.center
        player.play("tap restart")
        device.compose.onRoot().performTouchInput { click(way) }
        assertEquals("game", player.settle().id)
        assertNotNull(player.settle().question)
    }
}
