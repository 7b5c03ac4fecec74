// Text, in Andika.
package app.crownhop.ui

import androidx.compose.foundation.text.BasicText
import androidx.compose.foundation.text.TextAutoSize
import androidx.compose.foundation.text.modifiers.TextAutoSizeLayoutScope
import androidx.compose.runtime.Composable
import androidx.compose.runtime.key
import androidx.compose.runtime.staticCompositionLocalOf
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.text.AnnotatedString
import androidx.compose.ui.text.TextLayoutResult
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.font.Font
import androidx.compose.ui.text.font.FontFamily
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.intl.LocaleList
import androidx.compose.ui.text.rememberTextMeasurer
import androidx.compose.ui.text.style.LineHeightStyle
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.Constraints
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.TextUnit
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.em
import androidx.compose.ui.unit.max
import androidx.compose.ui.unit.sp
import app.crownhop.R
import java.text.BreakIterator

internal enum class Type(
    val size: TextUnit,
    val weight: FontWeight,
) {
    Heading(24.sp, FontWeight.Bold),
    Title(22.sp, FontWeight.Bold),
    Key(20.sp, FontWeight.Bold),
    Name(19.sp, FontWeight.Bold),
    Body(19.sp, FontWeight.Normal),
    WideLabel(18.sp, FontWeight.Bold),
    Note(16.sp, FontWeight.Normal),
    CardLabel(15.sp, FontWeight.Bold),
    Label(14.sp, FontWeight.Bold),
    Detail(14.sp, FontWeight.Normal),
    SmallDetail(13.sp, FontWeight.Normal),
}

internal val LocalLanguage = staticCompositionLocalOf { LocaleList.Empty }

private val Andika = FontFamily(Font(R.font.andika_regular), Font(R.font.andika_bold, FontWeight.Bold))

/** Andika's own lines are 1.6 high, to leave room for stacks of accents. */
private const val LEADING = 1.25f
private val EvenLines = LineHeightStyle(LineHeightStyle.Alignment.Center, LineHeightStyle.Trim.Both, LineHeightStyle.Mode.Tight)

/** The height of one line at the device's text size. */
internal val Type.line: Dp
    @Composable get() = with(LocalDensity.current) { size.toDp() } * LEADING

/** How much wider a place for a few words must be at the device's text size. Labels can wrap, so less than the text grows. */
internal val textWidening: Float
    @Composable get() = 1 + (LocalDensity.current.fontScale - 1).coerceAtLeast(0f) * 0.5f

/** The height of [text] when it is set in this [width]. */
@Composable
internal fun Type.height(
    text: String,
    width: Dp,
): Dp {
    if (text.isEmpty()) return 0.dp
    val density = LocalDensity.current
    val limit = Constraints(maxWidth = with(density) { width.roundToPx() }.coerceAtLeast(0))
    val layout = rememberTextMeasurer(cacheSize = 1).measure(text, style(Color.Unspecified, TextAlign.Start), constraints = limit)
    return with(density) { layout.size.height.toDp() }
}

@Composable
private fun Type.style(
    colour: Color,
    align: TextAlign,
) = TextStyle(
    color = colour,
    fontSize = size,
    fontWeight = weight,
    fontFamily = Andika,
    localeList = LocalLanguage.current,
    textAlign = align,
    lineHeight = LEADING.em,
    lineHeightStyle = EvenLines,
)

/** Text that gives up a little size rather than split a word or outgrow its [room]. Empty text takes no space. */
@Composable
internal fun Words(
    text: String,
    type: Type,
    modifier: Modifier = Modifier,
    colour: Color = palette.ink,
    align: TextAlign = TextAlign.Center,
    room: Dp = Dp.Infinity,
) {
    if (text.isEmpty()) return
    // Without the key, text keeps its size when only its room changes.
    key(room) { BasicText(text, modifier, type.style(colour, align), autoSize = Fit(type.size, room)) }
}

private val SmallestText = 11.dp
private const val SHRINK_STEP = 0.93f

/** How far text shrinks to save scrolling, which a child may not think to do. */
private fun leastForRoom(full: Dp) = max(full * 0.6f, 14.dp)

private data class Fit(
    val wanted: TextUnit,
    val room: Dp,
) : TextAutoSize {
    override fun TextAutoSizeLayoutScope.getFontSize(
        constraints: Constraints,
        text: AnnotatedString,
    ): TextUnit {
        val full = wanted.toDp()
        var size = full
        while (size * SHRINK_STEP >= SmallestText) {
            val layout = performLayout(constraints, text, size.toSp())
            val tall = layout.multiParagraph.height > room.toPx() && size * SHRINK_STEP >= leastForRoom(full)
            if (!tall && !layout.didOverflowHeight && !layout.splitsWord) break
            size *= SHRINK_STEP
        }
        return size.toSp()
    }
}

/** An address doesn't count, as it is better split than tiny. */
private val TextLayoutResult.splitsWord: Boolean
    get() {
        val text = layoutInput.text.text
        if (lineCount == 1 || "://" in text) return false
        val breaks = BreakIterator.getLineInstance().apply { setText(text) }
        return (1 until lineCount).any { !breaks.isBoundary(getLineStart(it)) }
    }
