// The table, and the parts that its upright and sideways layouts share.
package app.crownhop.ui

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.heightIn
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.rotate
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.DpSize
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.max
import androidx.compose.ui.unit.min
import app.crownhop.core.Control
import app.crownhop.core.Picture
import app.crownhop.core.Prompt
import app.crownhop.core.Tabletop

internal val StepsHeight = 34.dp

/** What is left between the board and the edge of the safe area. */
internal val BoardMargin = 4.dp

/** The most that a label may take at the usual text size. */
internal val WrappedLabel = 30.dp

/** Wider than this for its height, a screen has more to spare beside the board than under it. */
private const val SIDEWAYS_RATIO = 1.1f

@Composable
internal fun TableView(
    table: Tabletop,
    bar: Bar,
    space: DpSize,
) = if (space.width > space.height * SIDEWAYS_RATIO) SidewaysTable(table, bar, space) else UprightTable(table, bar, space)

/** Faces the far player, when there is one across the table. */
internal fun Modifier.facingFar(table: Tabletop) = if (table.farPrompt == null) this else rotate(180f)

/** The height kept for a control's label: large text needs a second line. */
internal val labelRoom: Dp
    @Composable get() = Type.Label.line * (if (LocalDensity.current.fontScale > 1.3f) 2 else 1) + 1.dp

@Composable
internal fun TableControls(
    controls: List<Control>,
    width: Dp,
    modifier: Modifier = Modifier,
) {
    val grid = Grid.balanced(controls.size, width, ControlSide..104.dp * textWidening, Gap)
    // A long label shrinks rather than take the prompt's room.
    val tallest = ControlFrame + max(labelRoom, WrappedLabel)
    GridView(grid, controls, Control::id, modifier) { control, place -> TallControl(control, Modifier.heightIn(max = tallest).then(place)) }
}

@Composable
internal fun Steps(
    steps: List<Picture>,
    width: Dp,
) {
    if (steps.isEmpty()) return
    val side = min(StepsHeight - 4.dp, width / steps.size - 4.dp)
    Row(Modifier.height(StepsHeight), Arrangement.spacedBy(4.dp), Alignment.CenterVertically) {
        for (step in steps) PictureView(step, side)
    }
}

/** Centres a prompt in whatever height [modifier] gives it, and keeps it there however long its text. */
@Composable
internal fun PromptPlace(
    prompt: Prompt,
    modifier: Modifier = Modifier,
) = BoxWithConstraints(modifier.fillMaxWidth(), Alignment.Center) {
    val narrow = maxWidth < 300.dp * textWidening && maxHeight > promptHeight(2) + 60.dp
    val tall = maxHeight > promptHeight(5) + 140.dp
    if (narrow || tall) StackedPromptView(prompt, maxHeight) else PromptView(prompt, room = maxHeight)
}
