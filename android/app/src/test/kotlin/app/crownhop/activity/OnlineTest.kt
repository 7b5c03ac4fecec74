package app.crownhop.activity

import app.crownhop.journey.Journey
import org.junit.After
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Assume.assumeNotNull
import org.junit.Rule
import org.junit.Test
import org.junit.rules.TemporaryFolder
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.annotation.Config
import java.io.File
import java.net.InetAddress
import java.net.ServerSocket
import java.util.concurrent.TimeUnit

/** Whole games against Chromium, by link or through a real relay on loopback. */
@RunWith(RobolectricTestRunner::class)
@Config(sdk = [DRAWING_API])
class OnlineTest {
    @get:Rule val device = Device()

    @get:Rule val folder = TemporaryFolder()

    /** The relay's program, from `-Pcrownhop.test.server`. Whoever gives it has built the web app too. */
    private val server = System.getProperty("crownhop.test.server")
    private val processes = mutableListOf<Process>()

    @After
    fun stopTheOthers() {
        for (process in processes.reversed()) {
            process.destroy()
            process.waitFor()
        }
    }

    @Test
    fun `the app invites a browser`() = play(ours = "host", theirs = "guest")

    @Test
    fun `the app follows a browser's link`() = play(ours = "guest", theirs = "host")

    @Test
    fun `the app plays the web app by link`() {
        assumeNotNull(server)
        device.site = "https://site.invalid/crownhop"
        playAgainstBrowser(ours = "link-host", theirs = "link-guest", "--web-app")
    }

    private fun play(
        ours: String,
        theirs: String,
    ) {
        assumeNotNull(server)
        device.relay = startRelay()
        playAgainstBrowser(ours, theirs, "--relay", device.relay)
    }

    private fun playAgainstBrowser(
        ours: String,
        theirs: String,
        vararg options: String,
    ) {
        val link = File(folder.root, "link")
        val log = folder.newFile()
        val browser = startBrowser(listOf("online/$theirs", "--link-file", "$link", *options), log)

        val camera = Camera(device, Look.PLAIN)
        device.launch()
        try {
            TouchPlayer(device, camera).apply { linkFile = link }.play(Journey.named("online/$ours"))
        } catch (failure: AssertionError) {
            throw AssertionError("${failure.message}\nThe browser said: ${log.readText()}", failure)
        }
        assertTrue("the browser did not finish", browser.waitFor(2, TimeUnit.MINUTES))
        assertEquals(log.readText(), 0, browser.exitValue())
        assertEquals("", camera.faults.joinToString("\n"))
    }

    /** Invites carry the relay's address, so its port must be known before it starts. */
    private fun startRelay(): String {
        val address = ServerSocket(0, 1, InetAddress.getByName("127.0.0.1")).use { "127.0.0.1:${it.localPort}" }
        val database = "sqlite://${File(folder.root, "relay.db")}"
        val command = ProcessBuilder(server, "serve", "--listen", address, "--public-url", "http://$address", "--database", database)
        val relay = command.redirectErrorStream(true).start().also(processes::add)
        val lines = relay.inputStream.bufferedReader().lineSequence()
        check(lines.any { address in it }) { "the relay did not start" }
        return "http://$address"
    }

    private fun startBrowser(
        arguments: List<String>,
        log: File,
    ): Process {
        val player = File(System.getProperty("crownhop.journeys"), "../browser/play.js")
        val command = ProcessBuilder(listOf("node", "$player", "--only", "none") + arguments)
        command.environment() += mapOf("CROWNHOP_PROGRAM" to server, "CROWNHOP_PATIENCE" to "120")
        return command
            .redirectErrorStream(true)
            .redirectOutput(log)
            .start()
            .also(processes::add)
    }
}
