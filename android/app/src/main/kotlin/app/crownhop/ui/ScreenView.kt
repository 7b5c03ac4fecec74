// A whole screen: its body, with any notice above it and any question over it.
package app.crownhop.ui

import androidx.activity.compose.BackHandler
import androidx.compose.foundation.focusGroup
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.safeDrawingPadding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.remember
import androidx.compose.runtime.withFrameNanos
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.focus.FocusRequester
import androidx.compose.ui.focus.focusProperties
import androidx.compose.ui.focus.focusRequester
import androidx.compose.ui.input.InputMode
import androidx.compose.ui.platform.LocalInputModeManager
import androidx.compose.ui.semantics.LiveRegionMode
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.liveRegion
import androidx.compose.ui.semantics.paneTitle
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.DpSize
import androidx.compose.ui.unit.dp
import app.crownhop.core.Input
import app.crownhop.core.Notice
import app.crownhop.core.Screen
import app.crownhop.core.ScreenBody

/** Less height than this is a phone on its side. */
internal val ShortScreen = 440.dp

@Composable
internal fun ScreenView(screen: Screen) {
    val send = LocalSend.current
    val question = screen.question
    BackHandler(enabled = screen.back != null || question != null) { send(Input.Back) }

    BoxWithConstraints(Modifier.fillMaxSize().semantics { paneTitle = screen.title }) {
        // Someone with a keyboard shouldn't have to find the focus again on each screen.
        val input = LocalInputModeManager.current
        val content = remember { FocusRequester() }
        LaunchedEffect(question == null) {
            withFrameNanos {}
            if (question == null && input.inputMode == InputMode.Keyboard) content.requestFocus()
        }

        if (screen.body !is ScreenBody.Table) Meadow(DpSize(maxWidth, maxHeight))
        val noticeRoom = maxHeight / 5
        Column(Modifier.safeDrawingPadding().focusRequester(content).reachable(question == null)) {
            screen.notice?.let { NoticeView(it, noticeRoom) }
            BoxWithConstraints(Modifier.fillMaxSize()) { Body(screen, DpSize(maxWidth, maxHeight)) }
        }
        if (question != null) QuestionView(question)
        Announcement(screen.announcement)
    }
}

@Composable
private fun Body(
    screen: Screen,
    space: DpSize,
) {
    val bar = Bar(screen.title, screen.back, screen.tools)
    when (val body = screen.body) {
        is ScreenBody.Table -> TableView(body.table, bar, space)
        is ScreenBody.Menu -> MenuView(body.menu, bar, space)
        is ScreenBody.Page -> UnderBar(bar) { PageView(body.page, it) }
        is ScreenBody.Form -> UnderBar(bar) { FormView(body.form, it) }
    }
}

/** Scrolls [content] when it must, and tells it how much space there is without scrolling. */
@Composable
internal fun UnderBar(
    bar: Bar,
    middle: @Composable () -> Unit = { Title(bar.title) },
    content: @Composable (DpSize) -> Unit,
) = Column {
    TopBar(bar, Modifier.padding(horizontal = Margin), middle)
    BoxWithConstraints(Modifier.fillMaxSize()) {
        val space = DpSize(maxWidth - Margin * 2, maxHeight - Lip - Margin)
        Box(
            Modifier.fillMaxSize().verticalScroll(rememberScrollState()).padding(Margin, Lip, Margin, Margin),
            contentAlignment = Alignment.Center,
        ) { content(space) }
    }
}

/** Keeps keyboards and screen readers out of whatever a question covers. */
private fun Modifier.reachable(reachable: Boolean) =
    focusProperties { onEnter = { if (!reachable) cancelFocusChange() } }
        .focusGroup()
        .then(if (reachable) Modifier else Modifier.clearAndSetSemantics {})

@Composable
private fun NoticeView(
    notice: Notice,
    room: Dp,
) = Row(
    Modifier
        .padding(horizontal = Margin, vertical = 4.dp)
        .fillMaxWidth()
        .panel(palette.notice)
        .padding(Gap),
    Arrangement.spacedBy(Gap),
    Alignment.CenterVertically,
) {
    Art(notice.art, 36.dp)
    Box(Modifier.weight(1f).heightIn(max = room).verticalScroll(rememberScrollState())) {
        Words(notice.text, Type.Note, Modifier.semantics { liveRegion = LiveRegionMode.Polite }, align = TextAlign.Start, room = room)
    }
    RoundControl(notice.dismiss)
}

/** A screen reader ignores what has no size or is covered, so this is a speck on top of everything. */
@Composable
private fun Announcement(text: String) =
    Spacer(
        Modifier.safeDrawingPadding().size(1.dp).semantics {
            liveRegion = LiveRegionMode.Polite
            if (text.isNotEmpty()) contentDescription = text
        },
    )
