// A page to read.
package app.crownhop.ui

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.width
import androidx.compose.foundation.text.selection.SelectionContainer
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.DpSize
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.min
import app.crownhop.core.PageBlock
import app.crownhop.core.ReadingPage
import kotlin.math.floor

private val WidestPage = 680.dp

/** Under this width a bubble goes below its picture, to hold more than three words a line. */
private val NarrowPage = 320.dp
private val LargestFigure = 300.dp
private val PageMargin = 18.dp

@Composable
internal fun PageView(
    page: ReadingPage,
    space: DpSize,
) {
    val width = min(space.width, WidestPage)
    val figure = minOf(LargestFigure, width - PageMargin * 2, space.height * 0.8f)
    Column(Modifier.width(width).panel().padding(PageMargin), Arrangement.spacedBy(14.dp), Alignment.CenterHorizontally) {
        for (block in page.blocks) {
            // A code is of no use unless it is seen whole.
            val side = if (block is PageBlock.Code) min(figure, space.height / 2) else figure
            BlockView(block, width - PageMargin * 2, side)
        }
    }
}

@Composable
private fun BlockView(
    block: PageBlock,
    width: Dp,
    figure: Dp,
) {
    val across = Modifier.fillMaxWidth()
    when (block) {
        is PageBlock.Heading -> Words(block.text, Type.Heading, across.padding(top = Gap).semantics { heading() }, align = TextAlign.Start)
        is PageBlock.Paragraph -> Words(block.text, Type.Body, across, align = TextAlign.Start)
        is PageBlock.Bubble -> if (width < NarrowPage) StackedPromptView(block.prompt, Dp.Infinity) else FreePromptView(block.prompt, width)
        is PageBlock.Illustration -> PictureView(block.picture, min(140.dp, figure))
        is PageBlock.Diagram -> Diagram(block, figure)
        is PageBlock.Code -> Code(block, figure)
        is PageBlock.Controls -> WideControls(block.controls, across)
    }
}

@Composable
private fun Diagram(
    diagram: PageBlock.Diagram,
    side: Dp,
) = Column(verticalArrangement = Arrangement.spacedBy(6.dp), horizontalAlignment = Alignment.CenterHorizontally) {
    BoardPicture(diagram.board, side, Modifier.describedAs(diagram.board.spoken))
    Words(diagram.caption, Type.Note, colour = palette.softInk)
}

@Composable
private fun Code(
    code: PageBlock.Code,
    side: Dp,
) = Column(verticalArrangement = Arrangement.spacedBy(6.dp), horizontalAlignment = Alignment.CenterHorizontally) {
    Canvas(Modifier.size(side).describedAs(code.spoken)) {
        // Whole pixels keep the modules sharp for a camera.
        val count = code.width.toInt()
        val module = floor(size.width / count)
        val start = floor((size.width - module * count) / 2)
        drawRect(Color.White)
        code.modules.forEachIndexed { index, black ->
            if (black) drawRect(Color.Black, Offset(start + index % count * module, start + index / count * module), Size(module, module))
        }
    }
    SelectionContainer { Words(code.link, Type.Detail, colour = palette.softInk) }
}
