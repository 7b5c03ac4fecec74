// The table on a wide screen: the board at full height, with a column on one side of it or on both.
package app.crownhop.ui

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.ColumnScope
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.width
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.isTraversalGroup
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.DpSize
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.min
import app.crownhop.core.Tabletop

/** Three controls in a row, and their margins. */
private val NarrowestColumn = ControlSide * 3 + Gap * 2 + Margin * 2
private val NarrowestOnlyColumn = 290.dp
private val WidestColumn = 440.dp

/** What one column needs, besides its text, to give the title and the far seat a place each. */
private val TallColumn = 390.dp

/** The far seat in a tall column, where the character has room to be good company. */
private val CompanyHeight = 160.dp

@Composable
internal fun SidewaysTable(
    table: Tabletop,
    bar: Bar,
    space: DpSize,
) {
    val board = min(space.height - BoardMargin * 2, space.width - NarrowestOnlyColumn).coerceAtLeast(space.width / 3)
    val beside = space.width - board
    Row(Modifier.fillMaxSize(), Arrangement.SpaceEvenly, Alignment.CenterVertically) {
        // Two prompts need the width of a single column.
        if (table.farPrompt == null && beside / 2 >= NarrowestColumn * textWidening) {
            val width = min(beside / 2 - Margin * 2, WidestColumn)
            SideColumn(width) { Players(table, bar) }
            PlayingBoard(table.board, board)
            SideColumn(width) {
                Guidance(table, width)
                TableControls(table.controls, width)
            }
        } else {
            val width = min(beside - Margin * 3, WidestColumn * textWidening)
            PlayingBoard(table.board, board)
            SideColumn(width) { Everything(table, bar, width, space.height) }
        }
    }
}

@Composable
private fun SideColumn(
    width: Dp,
    content: @Composable ColumnScope.() -> Unit,
) = Column(
    Modifier
        .width(width)
        .fillMaxHeight()
        .padding(bottom = Margin)
        .semantics { isTraversalGroup = true },
    Arrangement.spacedBy(4.dp),
    Alignment.CenterHorizontally,
    content,
)

@Composable
private fun ColumnScope.Players(
    table: Tabletop,
    bar: Bar,
) {
    TopBar(bar) {}
    if (table.far == null && table.near == null) {
        Box(Modifier.weight(1f).padding(bottom = BarHeight), Alignment.Center) { Words(bar.title, Type.Heading) }
    } else {
        Box(Modifier.weight(1f), Alignment.TopCenter) { table.far?.let { TallSeatView(it, 76.dp) } }
        Box(Modifier.weight(1f), Alignment.BottomCenter) { table.near?.let { TallSeatView(it, 56.dp) } }
    }
}

@Composable
private fun ColumnScope.Everything(
    table: Tabletop,
    bar: Bar,
    width: Dp,
    height: Dp,
) {
    val short = height < TallColumn + promptHeight(3) + labelRoom
    val far = table.far
    TopBar(bar, Modifier.height(BarHeight)) {
        if (far != null && short) SeatView(far, wide = false, Modifier.facingFar(table)) else Title(bar.title)
    }
    table.farPrompt?.let { PromptPlace(it, Modifier.weight(1f).facingFar(table)) }
    if (far != null && !short) {
        if (table.farPrompt == null) {
            Box(Modifier.height(CompanyHeight), Alignment.Center) { TallSeatView(far, CompanyHeight - 44.dp) }
        } else {
            SeatView(far, wide = true, Modifier.facingFar(table))
        }
    }
    Guidance(table, width)
    // Where a column can't hold everything, the near seat gives way to the prompts.
    val prompts = promptHeight(2) * listOfNotNull(table.prompt, table.farPrompt).size
    val steps = if (table.steps.isEmpty()) 0.dp else StepsHeight
    if (height >= BarHeight + steps + prompts + SeatHeight + ControlFrame + labelRoom + Margin * 4) {
        table.near?.let { SeatView(it, wide = true, Modifier.padding(bottom = if (short) 0.dp else Margin)) }
    }
    TableControls(table.controls, width)
}

@Composable
private fun ColumnScope.Guidance(
    table: Tabletop,
    width: Dp,
) {
    if (table.steps.isNotEmpty()) Box(Modifier.padding(top = 4.dp)) { Steps(table.steps, width) }
    PromptPlace(table.prompt, Modifier.weight(1f).padding(vertical = 4.dp))
}
