package app.crownhop.activity

import android.content.Intent
import android.os.Bundle
import app.crownhop.RELAY_KEY
import app.crownhop.SITE_KEY
import app.crownhop.address
import app.crownhop.core.Command
import app.crownhop.device.pastedText
import app.crownhop.journey.board
import org.junit.Assert.assertEquals
import org.junit.Assert.assertNull
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner

private const val TOKEN = "0123456789abcdef0123456789abcdef"
private const val LINK = "https://crownhop.invalid/join#$TOKEN"

/** These run with no relay, so the core's answer to any link is a notice. `OnlineTest` follows a real one. */
private const val ANSWER = "no online play"

@RunWith(RobolectricTestRunner::class)
class LinkTest {
    @get:Rule val device = Device()

    private val player = TouchPlayer(device)

    @Test
    fun `the app claims its relay's invites and no other address`() {
        val packages = device.app.packageManager
        val relay = device.app.address(RELAY_KEY)
        val claims = { link: String -> packages.queryIntentActivities(linkIntent(link), 0).size }
        assertEquals(if (relay.isEmpty()) 0 else 1, claims("${relay.ifEmpty { "https://crownhop.invalid" }}/join#$TOKEN"))
        assertEquals(0, claims("$relay/healthz"))
        assertEquals(0, claims("https://elsewhere.invalid/join#$TOKEN"))
    }

    @Test
    fun `the app claims its site's links and none of the site's files`() {
        val site = device.app.address(SITE_KEY)
        val packages = device.app.packageManager
        val claims = { link: String -> packages.queryIntentActivities(linkIntent(link), 0).size }
        assertEquals(if (site.isEmpty()) 0 else 1, claims("${site.ifEmpty { "https://crownhop.invalid" }}/#game=1"))
        assertEquals(0, claims("$site/THIRD-PARTY.txt"))
    }

    @Test
    fun `a link starts the app`() {
        device.launch(linkIntent(LINK))
        player.play("see $ANSWER")
    }

    @Test
    fun `a link reaches the running app and keeps its game`() {
        device.launch()
        player.play("tap robo", "square 6 8")
        val before = player.settle().board.squares
        player.open(LINK)
        player.play("see $ANSWER")
        assertEquals(before, player.settle().board.squares)
    }

    @Test
    fun `a link is not opened again from the recent apps or a restored state`() {
        device.launch(linkIntent(LINK).addFlags(Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY))
        assertNull(player.settle().notice)
        device.close()
        device.launch(linkIntent(LINK), Bundle())
        assertNull(player.settle().notice)
    }

    @Test
    fun `pasting hands the clipboard to the core`() {
        device.launch()
        player.settle()
        device.session.perform(Command.Copy(LINK))
        device.session.perform(Command.Paste)
        device.compose.waitForIdle()
        assertEquals(LINK, device.app.pastedText())
        player.play("see $ANSWER")
    }
}
