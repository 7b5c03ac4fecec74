// A picture and its speech bubble.
package app.crownhop.ui

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.IntrinsicSize
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.width
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.runtime.Composable
import androidx.compose.runtime.key
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.drawWithContent
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.graphics.Path
import androidx.compose.ui.graphics.StrokeCap
import androidx.compose.ui.graphics.StrokeJoin
import androidx.compose.ui.graphics.drawscope.Stroke
import androidx.compose.ui.graphics.drawscope.scale
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.LayoutDirection
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.isFinite
import androidx.compose.ui.unit.max
import app.crownhop.core.Prompt

private val Speaker = 56.dp
private val Tail = 9.dp
private val Inset = 8.dp

/** The height of a prompt with this many lines. */
@Composable
internal fun promptHeight(lines: Int) = max(Type.Body.line * lines + 2.dp, RoundSide + Lip) + Inset * 2

/** Beside its picture, a bubble this narrow would hold a word or two a line. */
@Composable
private fun isNarrow(width: Dp) = width < 270.dp * textWidening

/** The height of a [FreePromptView] of this [width]. */
@Composable
internal fun Prompt.height(width: Dp): Dp {
    val frame = (Inset - Outline) * 2
    if (isNarrow(width)) return Speaker + Tail + Type.Body.height(text, width - Margin * 2) + frame
    val beside = Speaker + Tail + Margin + Inset + if (replay == null) 0.dp else RoundSide + 4.dp
    return max(promptHeight(1), Type.Body.height(text, width - beside) + frame)
}

/** A prompt that may be as tall as it likes. */
@Composable
internal fun FreePromptView(
    prompt: Prompt,
    width: Dp,
) = if (isNarrow(width)) StackedPromptView(prompt, Dp.Infinity, Modifier.width(width)) else PromptView(prompt, Modifier.width(width))

/** The picture beside the bubble. Text that needs more than [room] scrolls. */
@Composable
internal fun PromptView(
    prompt: Prompt,
    modifier: Modifier = Modifier,
    room: Dp = Dp.Infinity,
) = Row(modifier, Arrangement.spacedBy(Tail), Alignment.CenterVertically) {
    Art(prompt.art, Speaker)
    Bubble(prompt, Alignment.Start, room, Modifier.weight(1f))
}

/** A large picture over the bubble, for a menu with height to spare. */
@Composable
internal fun HostPromptView(
    prompt: Prompt,
    picture: Dp,
    width: Dp,
) = Column(Modifier.widthIn(max = width), Arrangement.spacedBy(Tail), Alignment.CenterHorizontally) {
    Art(prompt.art, picture)
    Bubble(prompt, Alignment.CenterHorizontally, Dp.Infinity, Modifier.width(IntrinsicSize.Max))
}

@Composable
private fun Bubble(
    prompt: Prompt,
    speaker: Alignment.Horizontal,
    room: Dp,
    modifier: Modifier,
) = Row(
    modifier
        .heightIn(min = promptHeight(1))
        .bubble(speaker.takeIf { prompt.art.isNotEmpty() })
        .padding(start = Margin, end = Inset),
    Arrangement.spacedBy(4.dp),
    Alignment.CenterVertically,
) {
    Speech(prompt.text, room, TextAlign.Start, Modifier.weight(1f))
    prompt.replay?.let { RoundControl(it) }
}

/** The picture over the bubble, for a narrow or tall column. The picture grows with the [room]. */
@Composable
internal fun StackedPromptView(
    prompt: Prompt,
    room: Dp,
    modifier: Modifier = Modifier,
) = Column(modifier, Arrangement.spacedBy(Tail)) {
    val speaker = if (room.isFinite) (room - promptHeight(5)).coerceIn(Speaker, Speaker * 2) else Speaker
    Box(Modifier.fillMaxWidth().heightIn(min = speaker)) {
        Art(prompt.art, speaker, Modifier.align(Alignment.Center))
        prompt.replay?.let { RoundControl(it, Modifier.align(Alignment.BottomEnd)) }
    }
    val bubble = Modifier.fillMaxWidth().bubble(if (prompt.art.isEmpty()) null else Alignment.CenterHorizontally)
    Speech(prompt.text, room - speaker - Tail, TextAlign.Center, bubble.padding(horizontal = Margin))
}

@Composable
private fun Speech(
    text: String,
    room: Dp,
    align: TextAlign,
    modifier: Modifier,
) = key(text) {
    val scrolling =
        if (room.isFinite) {
            Modifier
                .heightIn(
                    max = room,
                ).padding(vertical = Outline)
                .verticalScroll(rememberScrollState())
        } else {
            Modifier
        }
    Box(modifier.then(scrolling).padding(vertical = Inset - Outline)) {
        Words(text, Type.Body, Modifier.fillMaxWidth(), align = align, room = room - Inset * 2)
    }
}

/** A panel with a tail towards its [speaker], who is at its start or centred above it. */
@Composable
private fun Modifier.bubble(speaker: Alignment.Horizontal?): Modifier {
    val fill = palette.surface
    val edge = palette.edge
    if (speaker == null) return panel()
    return drawWithContent {
        drawContent()
        val reach = Tail.toPx()
        val line = Outline.toPx()
        val beside = speaker == Alignment.Start
        val root = if (beside) Offset(line / 2, center.y) else Offset(center.x, line / 2)
        val along = if (beside) Offset(0f, reach) else Offset(reach, 0f)
        val out = if (beside) Offset(-reach, 0f) else Offset(0f, -reach)
        val tail = pathThrough(listOf(root - along, root + out, root + along))
        scale(if (layoutDirection == LayoutDirection.Rtl) -1f else 1f, 1f) {
            drawPath(tail, fill)
            drawLine(fill, root - along, root + along, line * 1.5f)
            drawPath(tail, edge, style = Stroke(line, cap = StrokeCap.Round, join = StrokeJoin.Round))
        }
    }.panel()
}

private fun pathThrough(points: List<Offset>) =
    Path().apply {
        moveTo(points[0].x, points[0].y)
        points.drop(1).forEach { lineTo(it.x, it.y) }
    }
