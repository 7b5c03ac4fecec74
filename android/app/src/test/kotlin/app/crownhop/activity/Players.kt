// Players of the real Activity.
package app.crownhop.activity

import android.content.Intent
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.semantics.SemanticsProperties
import androidx.compose.ui.semantics.getOrNull
import androidx.compose.ui.test.SemanticsNodeInteraction
import androidx.compose.ui.test.TouchInjectionScope
import androidx.compose.ui.test.click
import androidx.compose.ui.test.onNodeWithTag
import androidx.compose.ui.test.performScrollTo
import androidx.compose.ui.test.performTouchInput
import androidx.compose.ui.test.swipe
import app.crownhop.core.BoardSquare
import app.crownhop.core.Input
import app.crownhop.journey.Player
import app.crownhop.ui.BOARD_TAG
import org.junit.Assert.assertTrue
import org.robolectric.Shadows.shadowOf

/** Sends its inputs past the screen, which is quick where only the pictures matter. */
open class ActivityPlayer(
    protected val device: Device,
    private val camera: Camera? = null,
) : Player(device.rehearsal) {
    override val screen get() = device.screen

    override fun send(input: Input) = device.session.send(input)

    override fun deliver() = device.deliver()

    override fun restart() {
        device.close()
        device.launch()
    }

    override fun open(link: String) {
        device.controller.newIntent(linkIntent(link))
    }

    @Suppress("DEPRECATION")
    override fun sharedText(): String? {
        settle()
        val sheet = shadowOf(device.activity).nextStartedActivity
        return sheet?.getParcelableExtra<Intent>(Intent.EXTRA_INTENT)?.getStringExtra(Intent.EXTRA_TEXT)
    }

    override fun picture(name: String) {
        camera?.shoot(name)
    }
}

/** Uses nothing but touch events and the back gesture, and reads only what is laid out. */
open class TouchPlayer(
    device: Device,
    camera: Camera? = null,
) : ActivityPlayer(device, camera) {
    override fun tap(id: String) {
        control(id).performTouchInput { click() }
    }

    override fun square(square: BoardSquare) = onBoard { click(at(square)) }

    override fun drag(
        from: BoardSquare,
        to: BoardSquare,
    ) = onBoard { swipe(at(from), at(to)) }

    override fun back() {
        device.compose.waitForIdle()
        val dispatcher = device.activity.onBackPressedDispatcher
        assertTrue("the app has not claimed the back gesture", dispatcher.hasEnabledCallbacks())
        dispatcher.onBackPressed()
    }

    override fun texts() =
        device.nodes().flatMap { node ->
            with(SemanticsProperties) {
                val written =
                    node.config
                        .getOrNull(Text)
                        .orEmpty()
                        .map { it.text }
                written + node.config.getOrNull(ContentDescription).orEmpty() + listOfNotNull(node.config.getOrNull(PaneTitle))
            }
        }

    fun onBoard(gesture: TouchInjectionScope.() -> Unit) {
        device.compose.onNodeWithTag(BOARD_TAG).performTouchInput(gesture)
    }

    /** Scrolls to the control if need be. */
    fun control(id: String): SemanticsNodeInteraction {
        val control = device.compose.onNodeWithTag(id)
        return if (control.fetchSemanticsNode().scroller != null) control.performScrollTo() else control
    }
}

fun TouchInjectionScope.at(square: BoardSquare) = Offset(square.x * width, square.y * height)
