// The example in docs/shells.md.
package app.crownhop.binding

import app.crownhop.bindings.Crownhop
import app.crownhop.bindings.Shell
import app.crownhop.core.Command
import app.crownhop.core.Input
import app.crownhop.core.Insets
import app.crownhop.core.Screen
import app.crownhop.core.Viewport
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.rules.TemporaryFolder
import java.io.File

class Printer : Shell {
    override fun show(screen: Screen) = println("${screen.title}: ${screen.parts.map { it.id }}")

    override fun perform(command: Command) {
        if (command is Command.Speak) println(command.text)
    }

    override fun utcOffsetSeconds() = 0
}

fun meetRobo(folder: String) =
    Crownhop(Printer(), folder, relay = null, site = null).use { game ->
        game.send(Input.Window(Viewport(360f, 740f, Insets(0f, 0f, 0f, 0f), 1f, 1.2f)))
        game.send(Input.Tap("robo"))
        game.flush()
    }

class ExampleTest {
    @get:Rule val folder = TemporaryFolder()

    @Test
    fun `the manual's example is the one above, and it starts a game`() {
        val page = File("../../docs/shells.md").readText()
        val example = page.substringAfter("```kotlin\n").substringBefore("```")
        assertTrue(example in File("src/test/kotlin/app/crownhop/binding/ExampleTest.kt").readText())

        meetRobo(folder.root.path)
        BindingPlayer(folder.root).use { it.play("at game") }
    }
}
