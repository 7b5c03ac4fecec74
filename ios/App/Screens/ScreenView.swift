import CrownhopCore
import CrownhopKit
import SwiftUI

/// One screen: its bar, notice and body, and any question over them.
struct ScreenView: View {
  let screen: Screen
  @Environment(Session.self) private var session
  @Environment(\.metrics) private var metrics

  var body: some View {
    ZStack {
      VStack(spacing: 0) { content }
        .disabled(screen.question != nil)
        .accessibilityElement(children: .contain)
        .accessibilityHidden(screen.question != nil)
      if let question = screen.question {
        QuestionCard(question: question)
      }
    }
    .background { escapeKey }
    .background { backdrop }
    .environment(\.locale, Locale(identifier: screen.language))
    .accessibilityElement(children: .contain)
    .accessibilityAction(.escape) { goBack() }
    .accessibilityIdentifier("screen:\(screen.id):\(screen.busy ? "busy" : "ready")")
  }

  @ViewBuilder private var content: some View {
    switch screen.body {
    case .menu(let menu):
      let inBar = metrics.hasPromptInBar ? menu.prompt : nil
      let rest = inBar == nil ? menu : CardMenu(prompt: nil, groups: menu.groups)
      underBar(prompt: inBar) { size in MenuView(menu: rest, size: size) }
    case .page(let page):
      underBar { size in PageView(page: page, size: size) }
    case .form(let form):
      underBar { size in FormView(form: form, size: size) }
    case .table(let table):
      notice
      GeometryReader { room in
        TableView(screen: screen, table: table, size: room.size)
      }
    }
  }

  @ViewBuilder private func underBar<Sheet: View>(
    prompt: Prompt? = nil, sheet: @escaping (CGSize) -> Sheet
  ) -> some View {
    Masthead(screen: screen, prompt: prompt)
      .padding(.horizontal, 12)
      .padding(.vertical, 6)
    notice
    GeometryReader { room in sheet(room.size) }
  }

  @ViewBuilder private var backdrop: some View {
    switch screen.body {
    case .menu, .page, .form: Meadow()
    case .table: Color.clear
    }
  }

  @ViewBuilder private var notice: some View {
    if let notice = screen.notice {
      NoticeStrip(notice: notice)
    }
  }

  /// SwiftUI hangs a keyboard shortcut on a button, so here is one that can't be seen or touched.
  private var escapeKey: some View {
    Button {
      goBack()
    } label: {
      Color.clear
    }
    .keyboardShortcut(.cancelAction)
    .frame(width: 0, height: 0)
    .accessibilityHidden(true)
  }

  private func goBack() {
    if screen.back != nil || screen.question != nil {
      session.send(.back)
    }
  }
}
