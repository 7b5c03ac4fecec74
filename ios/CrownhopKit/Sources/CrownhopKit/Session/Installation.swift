import Foundation

/// Where this copy of the app keeps its progress, and which relay and site it was built for.
public struct Installation: Sendable {
  let folder: URL
  let relay: String?
  let site: String?

  init(folder: URL, relay: String?, site: String?) {
    self.folder = folder
    self.relay = relay
    self.site = site
  }

  /// Progress lives in Application Support, which is private and goes into the device's backup.
  /// UI tests name a folder of their own there, in `CROWNHOP_SAVE`.
  public init(
    info: [String: Any] = Bundle.main.infoDictionary ?? [:],
    environment: [String: String] = ProcessInfo.processInfo.environment
  ) {
    let support = FileManager.default.urls(for: .applicationSupportDirectory, in: .userDomainMask)
    let parent = support.first ?? URL(fileURLWithPath: NSHomeDirectory())
    folder = parent.appendingPathComponent(environment["CROWNHOP_SAVE"] ?? "Crownhop")
    relay = info["CrownhopRelay"] as? String
    site = info["CrownhopSite"] as? String
  }
}
