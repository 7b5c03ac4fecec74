// Settings, as panels of pictures to choose between.
package app.crownhop.ui

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.padding
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.isTraversalGroup
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.DpSize
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.min
import app.crownhop.core.ChoiceForm
import app.crownhop.core.ChoiceRow
import app.crownhop.core.Control

private val NarrowestPanel = 270.dp
private val WidestPanel = 520.dp
private val OptionPictures = 48.dp..120.dp
private val WordsInset = 4.dp
private val WordsGap = 10.dp

/** An upright screen holds this many panels in one column. */
private const val TALLEST_COLUMN = 4

@Composable
internal fun FormView(
    form: ChoiceForm,
    space: DpSize,
) {
    val single = form.rows.size <= if (space.height > space.width) TALLEST_COLUMN else 1
    val two = !single && space.width >= NarrowestPanel * textWidening * 2 + Margin
    val grid = Grid.fixed(if (two) 2 else 1, space.width, WidestPanel * textWidening, Margin)
    val inner = grid.cell - Margin * 2

    // Spare height goes to the pictures.
    val lines = form.rows.chunked(grid.columns)
    val frames = lines.fold(0.dp) { sum, line -> sum + line.maxOf { it.frameHeight(inner) } + Margin }
    val pictures = lines.sumOf { line -> line.maxOf { it.grid(inner).rows(it.options.size) } }
    val picture = ((space.height - frames) / pictures.coerceAtLeast(1)).coerceIn(OptionPictures)
    GridView(grid, form.rows, ChoiceRow::title) { row, place -> RowPanel(row, inner, picture, place) }
}

@Composable
private fun ChoiceRow.grid(width: Dp) = Grid.balanced(options.size, width, 72.dp * textWidening..width, Gap)

/** The height of a [RowPanel], less its pictures. */
@Composable
private fun ChoiceRow.frameHeight(width: Dp): Dp {
    val grid = grid(width)
    val words = Type.Name.height(title, width - WordsInset * 2) + Type.Note.height(help, width - WordsInset * 2)
    val label = options.maxOfOrNull { Type.Label.height(it.label, grid.cell - Margin) } ?: 0.dp
    return Margin * 2 + words + WordsGap + (ControlFrame - ControlArt + label + Gap) * grid.rows(options.size) - Gap
}

@Composable
private fun RowPanel(
    row: ChoiceRow,
    width: Dp,
    picture: Dp,
    modifier: Modifier,
) = Column(modifier.panel().padding(Margin).semantics { isTraversalGroup = true }, Arrangement.SpaceBetween) {
    Column(Modifier.padding(start = WordsInset, end = WordsInset, bottom = WordsGap)) {
        Words(row.title, Type.Name, Modifier.semantics { heading() }, align = TextAlign.Start)
        Words(row.help, Type.Note, colour = palette.softInk, align = TextAlign.Start)
    }
    val grid = row.grid(width)
    GridView(grid, row.options, Control::id, Modifier.align(Alignment.CenterHorizontally)) { option, place ->
        TallControl(option, place, min(picture, grid.cell * 0.8f))
    }
}
