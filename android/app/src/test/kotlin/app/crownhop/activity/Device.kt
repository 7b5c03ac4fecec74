// A simulated phone with the real Activity and the real library on it.
package app.crownhop.activity

import android.content.Intent
import android.net.Uri
import android.os.Bundle
import android.os.Looper
import android.view.KeyEvent
import android.view.View
import android.view.ViewGroup
import androidx.compose.ui.semantics.SemanticsNode
import androidx.compose.ui.test.junit4.createEmptyComposeRule
import androidx.compose.ui.test.onRoot
import app.crownhop.MainActivity
import app.crownhop.RELAY_KEY
import app.crownhop.SAVE_FOLDER
import app.crownhop.SITE_KEY
import app.crownhop.address
import app.crownhop.core.Screen
import app.crownhop.gameThread
import app.crownhop.journey.Rehearsal
import org.junit.rules.ExternalResource
import org.junit.runner.Description
import org.junit.runners.model.Statement
import org.robolectric.Robolectric
import org.robolectric.RuntimeEnvironment
import org.robolectric.Shadows.shadowOf
import org.robolectric.android.controller.ActivityController
import java.io.File

enum class Display(
    val qualifiers: String,
) {
    PHONE_UPRIGHT("w360dp-h740dp-port-hdpi"),
    PHONE_SIDEWAYS("w820dp-h360dp-land-hdpi"),
    TABLET_UPRIGHT("w800dp-h1240dp-port-mdpi"),
    TABLET_SIDEWAYS("w1280dp-h760dp-land-mdpi"),
    SMALL_PHONE_UPRIGHT("w320dp-h568dp-port-hdpi"),
    SMALL_PHONE_SIDEWAYS("w568dp-h320dp-land-hdpi"),
    SQUARISH_TABLET("w768dp-h976dp-port-mdpi"),
    STORE_PHONE("w360dp-h720dp-port-xxhdpi"),
    STORE_TABLET("w1280dp-h800dp-land-xhdpi"),
}

class Device : ExternalResource() {
    val compose = createEmptyComposeRule()

    private var running: ActivityController<MainActivity>? = null
    val controller get() = checkNotNull(running) { "the app is closed" }
    val activity: MainActivity get() = controller.get()
    internal val session get() = activity.session

    /** The newest screen, once the UI thread has taken what was posted to it. */
    val screen: Screen?
        get() {
            shadowOf(Looper.getMainLooper()).idle()
            return session.screen
        }

    val app get() = RuntimeEnvironment.getApplication()
    val saveFolder get() = File(app.filesDir, SAVE_FOLDER)
    var rehearsal = Rehearsal.PLAIN

    /** Stands in for the build's own, so that no test calls a server that it did not start. */
    var relay = ""

    /** The address that the links which the app sends begin with. */
    var site = ""

    /** The view that Compose draws in. */
    val canvas: View get() = (activity.findViewById<ViewGroup>(android.R.id.content).getChildAt(0) as ViewGroup).getChildAt(0)

    override fun apply(
        base: Statement,
        description: Description,
    ): Statement = compose.apply(super.apply(base, description), description)

    override fun after() {
        if (running != null) close()
    }

    fun launch(
        intent: Intent? = null,
        state: Bundle? = null,
    ) {
        rehearsal.begin()
        val installed = shadowOf(app.packageManager).getInternalMutablePackageInfo(app.packageName)
        checkNotNull(installed.applicationInfo).metaData.putString(RELAY_KEY, relay)
        checkNotNull(installed.applicationInfo).metaData.putString(SITE_KEY, site)
        check(app.address(RELAY_KEY) == relay)
        val controller = Robolectric.buildActivity(MainActivity::class.java, intent)
        running = if (state == null) controller.setup() else controller.setup(state)
    }

    fun close() {
        controller.close()
        running = null
        deliver()
    }

    /** Waits until the core has had every input. */
    fun deliver() {
        gameThread.submit {}.get()
    }

    fun press(key: Int) {
        compose.waitForIdle()
        // Android does this before it delivers a key.
        if (activity.currentFocus == null) activity.window.decorView.restoreDefaultFocus()
        for (action in listOf(KeyEvent.ACTION_DOWN, KeyEvent.ACTION_UP)) activity.dispatchKeyEvent(KeyEvent(action, key))
    }

    fun turnTo(display: Display) {
        RuntimeEnvironment.setQualifiers("+${display.qualifiers}")
        controller.configurationChange()
        layOutAgain()
    }

    /** The window is measured, the core answers, and its answer is drawn. */
    fun layOutAgain() {
        compose.waitForIdle()
        deliver()
        compose.waitForIdle()
    }

    /** Every element that is laid out, once all motion has ended. */
    fun nodes(): List<SemanticsNode> = compose.onRoot(useUnmergedTree = true).fetchSemanticsNode().family()
}

fun SemanticsNode.family(): List<SemanticsNode> = listOf(this) + children.flatMap { it.family() }

fun linkIntent(link: String) = Intent(Intent.ACTION_VIEW, Uri.parse(link)).addCategory(Intent.CATEGORY_BROWSABLE)
