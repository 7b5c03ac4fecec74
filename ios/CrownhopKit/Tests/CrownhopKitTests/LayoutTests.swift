import CrownhopCore
import CrownhopJourneys
import Foundation
import Testing

@testable import CrownhopKit

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// Safe areas with the status bar hidden.
private let windows: [CGSize] = [
  (375, 667), (667, 375),  // iPhone SE
  (393, 759), (734, 372),  // iPhone 16
  (440, 860), (832, 419),  // iPhone 17 Pro Max
  (744, 1113), (1133, 724),  // iPad mini
  (1032, 1356), (1376, 1012),  // iPad Pro, 13 inches
  (320, 748), (507, 748), (694, 748), (981, 1004),  // Split View
  (1376, 620),  // A wide window
].map { (width: Double, height: Double) in CGSize(width: width, height: height) }

private enum Seating: CaseIterable {
  case computer, faceToFace, lesson, review

  var table: Tabletop {
    let prompt = Prompt(art: "hand", text: "Your turn", replay: nil)
    let seat = Seat(art: "blue-man", name: "Blue", spoken: "Blue", active: true, captured: [])
    return Tabletop(
      board: BoardView(art: "board-mini", spoken: "", squares: [], sprites: []),
      near: self == .lesson ? nil : seat,
      far: self == .lesson ? nil : seat,
      prompt: prompt,
      farPrompt: self == .faceToFace ? prompt : nil,
      steps: self == .lesson || self == .review ? [Picture(art: "step-now", spoken: "")] : [],
      controls: []
    )
  }

  func plan(in window: CGSize, textScale: CGFloat) -> TablePlan {
    let metrics = Metrics(window: window, textScale: textScale)
    return TablePlan(table: table, hasBack: true, tools: 1, size: window, metrics: metrics)
  }
}

struct LayoutTests {
  @Test(arguments: windows, [1, 2] as [CGFloat])
  func theTablesPartsFitTheWindowAndKeepApart(window: CGSize, textScale: CGFloat) throws {
    let room = CGRect(origin: .zero, size: window)
    for seating in Seating.allCases {
      let plan = seating.plan(in: window, textScale: textScale)
      for (part, frame) in plan.frames {
        #expect(room.contains(frame), "\(seating) \(part)")
        for (other, otherFrame) in plan.frames where other != part {
          let sharesBar = Set([part, other]) == [.bar, .farSeat] && !plan.showsTitle
          #expect(sharesBar || !frame.intersects(otherFrame), "\(seating) \(part) \(other)")
        }
      }
      let controls = try #require(plan.frames[.controls])
      let across = CGFloat(plan.controlsInRow)
      #expect(controls.width >= across * 70 - 6, "\(seating)")
      #expect(controls.height >= 4 / across * 68, "\(seating)")
      #expect(controls.maxY <= window.height - 11.99, "\(seating)")
    }
  }

  @Test(arguments: windows)
  func thePromptHasTwoLinesAndTheBoardMostOfTheShortSide(window: CGSize) throws {
    let lines = Metrics(window: window, textScale: 1).height(lines: 2, of: 19)
    let plan = Seating.computer.plan(in: window, textScale: 1)
    let board = try #require(plan.frames[.board])
    let (short, long) = (min(window.width, window.height), max(window.width, window.height))
    #expect(try #require(plan.frames[.prompt]).height >= lines)
    #expect(board.width == board.height)
    #expect(board.width >= short * (long / short > 1.7 ? 0.95 : 0.5))
  }

  @Test func aWindowWithNoRoomHasNoPlan() {
    #expect(Seating.computer.plan(in: .zero, textScale: 1).frames.isEmpty)
  }

  @Test(arguments: [(4, 460, [2, 2]), (4, 620, [4]), (5, 460, [3, 2]), (2, 100, [1, 1])])
  func rowsOfTilesAreBalanced(count: Int, room: CGFloat, rows: [Int]) {
    let tiling = Tiling(count: count, widths: 140...250, gap: 14, room: room)
    #expect(tiling.rows(count: count).map(\.count) == rows)
    #expect(tiling.width <= room)
  }

  @Test func aCalendarKeepsItsColumnsAndItsDaysCanBeTappedOnTheSmallestPhone() {
    let month = CardGroup(title: "", size: .small, columns: 7, headings: [], skip: 3, cards: [])
    let tiling = Tiling(group: month, room: 375 - 24, metrics: .phone)
    #expect(tiling.columns == 7)
    #expect(tiling.tileWidth >= 48)
  }

  @MainActor
  @Test(arguments: [CGSize(width: 393, height: 695), CGSize(width: 734, height: 304)])
  func theHomeScreensCardsFitAPhoneWithLittleScrolling(room: CGSize) async throws {
    let player = try Player()
    try await player.play("at home")
    guard case .menu(let home) = try await player.screen().body else {
      throw Journey.Failure("home is no menu")
    }
    let metrics = Metrics(window: room, textScale: 1)
    let menu = CardMenu(prompt: metrics.hasPromptInBar ? nil : home.prompt, groups: home.groups)
    let plan = MenuPlan(menu: menu, size: room, metrics: metrics)
    #expect(plan.likelyHeight <= room.height + 20)
    #expect(plan.picture(in: home.groups[0]) >= 64)
  }

  @MainActor
  @Test func spareHeightGoesToPictures() async throws {
    let (tall, low) = (CGSize(width: 744, height: 1040), CGSize(width: 734, height: 304))
    let tablet = Metrics(window: tall, textScale: 1)
    let player = try Player()
    try await player.play("tap puzzles\nat puzzles")
    guard case .menu(let menu) = try await player.screen().body else {
      throw Journey.Failure("the puzzles are no menu")
    }
    let plan = MenuPlan(menu: menu, size: tall, metrics: tablet)
    #expect(plan.host != nil && plan.likelyHeight <= tall.height)
    #expect(MenuPlan(menu: menu, size: low, metrics: .phone).host == nil)

    try await player.play("back\ntap friend\ntap head-start\nat head-start")
    guard case .form(let form) = try await player.screen().body else {
      throw Journey.Failure("the head start is no form")
    }
    let roomy = FormPlan(form: form, size: tall, metrics: tablet)
    #expect(roomy.panels.columns == 1)
    #expect(roomy.picture(in: form.rows[0]) >= tablet(96))
  }

  @Test func textGrowsToTwiceItsSizeAndATabletDrawsAThirdLarger() {
    let tablet = Metrics(window: CGSize(width: 820, height: 1160), textScale: 3.1)
    #expect(tablet(48) == 64)
    #expect(tablet.fontSize(15) == 40)
  }

  @Test func everyPaintIsInThePalette() throws {
    let file = try Data(contentsOf: checkout.appendingPathComponent("assets/palette.json"))
    let palette = try JSONDecoder().decode([String: [String: String]].self, from: file)
    for paint in Paint.allCases {
      #expect(palette["light"]?[paint.rawValue] != nil)
    }
  }
}
