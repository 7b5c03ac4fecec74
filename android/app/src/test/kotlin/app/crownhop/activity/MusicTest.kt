package app.crownhop.activity

import android.os.Looper
import app.crownhop.core.Command
import app.crownhop.device.Music
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.RuntimeEnvironment
import org.robolectric.Shadows.shadowOf
import org.robolectric.shadows.ShadowMediaPlayer
import org.robolectric.shadows.ShadowMediaPlayer.State.END
import org.robolectric.shadows.ShadowMediaPlayer.State.STARTED
import java.time.Duration

@RunWith(RobolectricTestRunner::class)
class MusicTest {
    private val players = mutableListOf<ShadowMediaPlayer>()
    private val music = Music(RuntimeEnvironment.getApplication().resources, Looper.getMainLooper())

    private fun statesAfter(ms: Long): List<ShadowMediaPlayer.State> {
        shadowOf(Looper.getMainLooper()).idleFor(Duration.ofMillis(ms))
        return players.map { it.state }
    }

    @Test
    fun `a piece repeats and fades until another replaces it, or it is stopped`() {
        ShadowMediaPlayer.setMediaInfoProvider { ShadowMediaPlayer.MediaInfo(1000, 0) }
        ShadowMediaPlayer.setCreateListener { _, shadow -> players += shadow }
        music.play(Command.PlayMusic("meadow", repeats = true, volume = 0.5f))
        assertEquals(listOf(STARTED), statesAfter(2500))

        music.fade(Command.FadeMusic(volume = 0.1f, ms = 200u))
        statesAfter(100)
        assertTrue(players[0].leftVolume in 0.2f..0.4f)
        statesAfter(200)
        assertEquals(0.1f, players[0].leftVolume, 0.001f)

        music.play(Command.PlayMusic("win", repeats = false, volume = 1f))
        assertEquals(listOf(END, STARTED), statesAfter(10))
        music.stop()
        assertEquals(listOf(END, END), statesAfter(10))
    }
}
