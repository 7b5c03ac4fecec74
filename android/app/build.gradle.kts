import com.android.build.api.artifact.SingleArtifact
import java.net.URI

plugins {
    alias(libs.plugins.android.application)
    alias(libs.plugins.compose.compiler)
}

val workspace: Directory = layout.settingsDirectory.dir("..")
val cargoTarget: Directory = workspace.dir(variable("CARGO_TARGET_DIR") ?: "target")
val abis = listOf("arm64-v8a", "armeabi-v7a", "x86_64")
val oldestApi = 26
val newestApi = 36

val versionParts = workspaceVersion()
val relay = (option("relay") ?: variable("CROWNHOP_RELAY"))?.let { httpsAddress("relay", it) }
val site = (option("site") ?: variable("CROWNHOP_SITE"))?.let { httpsAddress("site", it) }

/** Builds everything but the phone's library, to check the rest where there is no NDK. Such a package can't run. */
val checkOnly = option("checkOnly") != null

/** Tests and benchmarks use an optimised library for this machine. */
val optimised = option("optimised") != null

android {
    namespace = "app.crownhop"
    compileSdk = newestApi
    if (!checkOnly) ndkVersion = "29.0.14206865"

    defaultConfig {
        applicationId = "app.crownhop"
        minSdk = oldestApi
        targetSdk = newestApi
        versionName = versionParts.joinToString(".") + if (checkOnly) "-check-only" else ""
        versionCode = versionParts.reduce { code, part -> code * 1000 + part }
        ndk.abiFilters += abis
        manifestPlaceholders +=
            mapOf(
                "relay" to relay?.toString().orEmpty(),
                "online" to (relay != null).toString(),
                "inviteHost" to (relay?.host ?: "crownhop.invalid"),
                "invitePath" to "${relay?.path.orEmpty()}/join",
                "site" to site?.toString().orEmpty(),
                "hasSite" to (site != null).toString(),
                "siteHost" to (site?.host ?: "crownhop.invalid"),
                "sitePath" to "${site?.path.orEmpty()}/",
            )
    }

    buildTypes.getByName("release") {
        isMinifyEnabled = true
        isShrinkResources = true
        proguardFiles(getDefaultProguardFile("proguard-android-optimize.txt"), "proguard-rules.pro")
        val keystore = variable("CROWNHOP_ANDROID_KEYSTORE")
        if (keystore != null && !checkOnly) {
            signingConfig =
                signingConfigs.create("upload") {
                    storeFile = workspace.file(keystore).asFile
                    storePassword = variable("CROWNHOP_ANDROID_KEYSTORE_PASSWORD")
                    keyAlias = variable("CROWNHOP_ANDROID_KEY_ALIAS")
                    keyPassword = variable("CROWNHOP_ANDROID_KEY_PASSWORD")
                }
        }
    }

    buildFeatures.compose = true

    androidResources.ignoreAssetsPatterns += "*.tsv"

    // F-Droid refuses this block, which only Google can read.
    dependenciesInfo.includeInApk = false

    // Tests, Lint and R8 then share one compilation.
    testBuildType = "release"
    testOptions.unitTests.isIncludeAndroidResources = true

    lint {
        warningsAsErrors = true
        textReport = true
        // The full run covers what this would repeat.
        checkReleaseBuilds = false
        ignoreTestSources = true
        lintConfig = file("lint.xml")
    }
}

composeCompiler {
    stabilityConfigurationFiles.add(layout.projectDirectory.file("compose-stability.conf"))
    includeComposeMappingFile = false
}

dependencies {
    implementation(platform(libs.compose.bom))
    implementation(libs.compose.foundation)
    implementation(libs.activity.compose)
    implementation(libs.lifecycle.viewmodel)
    implementation(variantOf(libs.jna) { artifactType("aar") })

    testImplementation(libs.asm.tree)
    testImplementation(libs.jna)
    testImplementation(libs.compose.test)
    testImplementation(libs.junit)
    testImplementation(libs.robolectric)
}

// What comes from Rust.

/** Runs Cargo with the output folder amid its arguments. Cargo knows best whether there is anything to do. */
abstract class Cargo : Exec() {
    @get:OutputDirectory abstract val output: DirectoryProperty

    @get:Input abstract val before: ListProperty<String>

    @get:Input abstract val after: ListProperty<String>

    init {
        outputs.upToDateWhen { false }
    }

    override fun exec() {
        commandLine(listOf("cargo") + before.get() + output.get().asFile.path + after.get())
        super.exec()
    }
}

/** Maps the core's names for pictures and sounds to resources, so that nothing is looked up by reflection. */
abstract class ResourceTables : DefaultTask() {
    @get:InputDirectory abstract val resources: DirectoryProperty

    @get:OutputDirectory abstract val output: DirectoryProperty

    @TaskAction
    fun write() {
        val source = "package app.crownhop\n" + table("art", "drawable") + table("sound", "raw") + table("music", "raw")
        output
            .get()
            .file("ResourceTables.kt")
            .asFile
            .writeText(source)
    }

    private fun table(
        kind: String,
        type: String,
    ): String {
        val folder = resources.get().dir(type).asFile
        val names =
            folder
                .list()
                .orEmpty()
                .filter { it.startsWith("${kind}_") }
                .map { it.substringBefore('.') }
                .sorted()
        val entries = names.joinToString("") { "    \"${it.substringAfter('_').replace('_', '-')}\" to R.$type.$it,\n" }
        return "\ninternal val ${kind}Resources: Map<String, Int> = mapOf(\n$entries)\n"
    }
}

/** Fails if a library has brought a permission along. */
abstract class CheckPermissions : DefaultTask() {
    @get:InputFile abstract val manifest: RegularFileProperty

    @TaskAction
    fun verify() {
        val requests = Regex("""<uses-permission[^>]*android:name="([^"]+)"""").findAll(manifest.get().asFile.readText())
        val names = requests.map { it.groupValues[1] }.toList()
        check(names == listOf("android.permission.INTERNET")) { "The app may ask for INTERNET alone, but asks for $names." }
    }
}

/** Lists the Maven groups that ship, from which `cargo xtask licences` writes their notice. Fails if the list was out of date. */
abstract class ListLibraries : DefaultTask() {
    @get:Input abstract val classpath: Property<ResolvedComponentResult>

    @get:Internal abstract val list: RegularFileProperty

    @TaskAction
    fun update() {
        val found = mutableSetOf<ResolvedComponentResult>()

        fun visit(component: ResolvedComponentResult) {
            if (found.add(component)) component.dependencies.filterIsInstance<ResolvedDependencyResult>().forEach { visit(it.selected) }
        }
        visit(classpath.get())
        val groups = found.mapNotNull { (it.id as? ModuleComponentIdentifier)?.group }.toSortedSet().toList()
        val file = list.get().asFile
        val listed = file.readLines()
        file.writeText(groups.joinToString("") { "$it\n" })
        check(listed == groups) { "$file was out of date, and has been written again. Run `cargo xtask licences`." }
    }
}

tasks.withType<Cargo>().configureEach {
    workingDir(workspace)
    environment("CARGO_TARGET_DIR", cargoTarget.asFile.path)
}

androidComponents.onVariants { variant ->
    val name = variant.name.replaceFirstChar(Char::uppercase)
    val bindings =
        tasks.register<Cargo>("generate${name}Bindings") {
            before = listOf("xtask", "bindings", "kotlin")
            if (optimised) after.add("--release")
        }
    val art = tasks.register<Cargo>("generate${name}Art") { before = listOf("xtask", "assets", "android") }
    val tables = tasks.register<ResourceTables>("generate${name}ResourceTables") { resources = art.flatMap { it.output } }
    variant.sources.kotlin?.addGeneratedSourceDirectory(bindings, Cargo::output)
    variant.sources.kotlin?.addGeneratedSourceDirectory(tables, ResourceTables::output)
    variant.sources.res?.addGeneratedSourceDirectory(art, Cargo::output)
    variant.sources.assets?.addStaticSourceDirectory("../../assets/voice")

    if (!checkOnly) {
        val sdk = androidComponents.sdkComponents.sdkDirectory
        val ndk = variable("ANDROID_NDK_HOME")?.let(::File) ?: sdk.get().dir("ndk/${android.ndkVersion}").asFile
        val library =
            tasks.register<Cargo>("build${name}RustLibrary") {
                // Debug builds take the optimised library too, or the characters would think for far too long.
                before = listOf("ndk", "--platform", "$oldestApi") + abis.flatMap { listOf("--target", it) } + "--output-dir"
                after = listOf("build", "--locked", "--profile", "phone", "--package", "crownhop-bindings")
                environment("ANDROID_NDK_HOME", ndk.path)
                doFirst {
                    check(ndk.isDirectory) {
                        "A package without the Rust library would crash at launch, and building that needs the NDK at $ndk. " +
                            "See docs/contributing/building.md, or pass -Pcrownhop.checkOnly to check everything else."
                    }
                }
            }
        variant.sources.jniLibs?.addGeneratedSourceDirectory(library, Cargo::output)
    }

    val permissions =
        tasks.register<CheckPermissions>("check${name}Permissions") { manifest = variant.artifacts.get(SingleArtifact.MERGED_MANIFEST) }
    tasks.named { it == "assemble$name" || it == "bundle$name" }.configureEach { dependsOn(permissions) }

    if (variant.name == "release") {
        val libraries =
            tasks.register<ListLibraries>("listLibraries") {
                classpath = variant.runtimeConfiguration.incoming.resolutionResult.rootComponent
                list = layout.settingsDirectory.file("libraries.txt")
            }
        val contact = variable("CROWNHOP_CONTACT")
        val policy =
            tasks.register("checkContact") {
                doLast { checkNotNull(contact) { "A store needs the publisher's contact in the privacy policy: set CROWNHOP_CONTACT." } }
            }
        tasks.named { it == "assembleRelease" || it == "bundleRelease" }.configureEach { dependsOn(libraries) }
        tasks.named { it == "packageReleaseBundle" }.configureEach { dependsOn(policy) }
    }
}

// Tests. The library keeps one table of callbacks for a process, so each API level needs a JVM of its own.

val hostJvm: JavaForkOptions.() -> Unit = {
    jvmArgs("--enable-native-access=ALL-UNNAMED")
    systemProperty("jna.library.path", cargoTarget.dir(if (optimised) "release" else "debug").asFile.path)
    systemProperty("crownhop.journeys", workspace.dir("tests/journeys").asFile.path)
}

/** Runs the Android plugin's own R8, for class files. */
abstract class ShrinkToClasses : JavaExec() {
    @get:InputFiles abstract val rules: ConfigurableFileCollection

    @get:InputFiles abstract val program: ConfigurableFileCollection

    /** What runs beside the program, unshrunk. */
    @get:InputFiles abstract val rest: ConfigurableFileCollection

    @get:InputFiles abstract val framework: ConfigurableFileCollection

    @get:OutputFile abstract val output: RegularFileProperty

    init {
        mainClass = "com.android.tools.r8.R8"
        classpath(
            Class
                .forName(mainClass.get())
                .protectionDomain.codeSource.location,
        )
    }

    override fun exec() {
        args("--classfile", "--release", "--output", output.get(), "--pg-map-output", output.get().asFile.resolveSibling("mapping.txt"))
        rules.forEach { args("--pg-conf", it) }
        (framework + File(System.getProperty("java.home"))).forEach { args("--lib", it) }
        rest.filter { it.isFile }.forEach { args("--classpath", it) }
        args(program.flatMap { it.walk() }.filter { it.extension == "jar" || (it.extension == "class" && isWanted(it)) })
        super.exec()
    }

    /** R8 refuses the names of most tests, which are sentences. */
    private fun isWanted(file: File) = Regex("(?<!Journey)Test[.$]").find(file.name) == null
}

tasks.withType<Test>().configureEach {
    hostJvm()
    // These runs are too short to repay the optimising compiler.
    jvmArgs("-XX:TieredStopAtLevel=1", "-XX:ReservedCodeCacheSize=256m", "-XX:+UseSerialGC")
    jvmArgs("--add-opens=java.base/java.io=ALL-UNNAMED", "--add-opens=java.base/jdk.internal.access=ALL-UNNAMED")
    maxHeapSize = "2g"
    systemProperty("robolectric.pixelCopyRenderMode", "hardware")
    systemProperty("crownhop.screenshots", cargoTarget.dir("screenshots/android").asFile.path)
    systemProperties(providers.gradlePropertiesPrefixedBy("crownhop.test.").get())
    outputs.upToDateWhen { false }
    testLogging {
        events("failed")
        exceptionFormat = org.gradle.api.tasks.testing.logging.TestExceptionFormat.FULL
    }
}

afterEvaluate {
    val newest = tasks.getByName<Test>("testReleaseUnitTest")
    newest.systemProperty("robolectric.enabledSdks", newestApi)
    newest.systemProperty("robolectric.graphicsMode", "NATIVE")
    newest.exclude("app/crownhop/binding/**", "**/OldestApiTest*")

    fun registerTests(
        name: String,
        setUp: Test.() -> Unit,
    ) = tasks.register<Test>(name) {
        group = "verification"
        classpath = newest.classpath
        testClassesDirs = newest.testClassesDirs
        setUp()
    }

    val oldest =
        registerTests("testOldestApi") {
            description = "Runs the Activity's tests on API $oldestApi, where Robolectric can't draw."
            systemProperty("robolectric.enabledSdks", oldestApi)
            systemProperty("robolectric.graphicsMode", "LEGACY")
            exclude("app/crownhop/binding/**", "**/LookTest*", "**/MonkeyTest*", "**/OnlineTest*")
        }
    val binding =
        registerTests("testBinding") {
            description = "Plays the journeys through the generated Kotlin alone."
            include("app/crownhop/binding/**")
        }
    tasks.named("test") { dependsOn(oldest, binding) }

    // The release build's R8 writes dex, which no JVM runs, so it is run again to write classes. The tests and
    // Compose's test library go through it with the app, in order to call everything by its new name.
    fun libraries(groups: String) =
        configurations["releaseUnitTestRuntimeClasspath"]
            .incoming
            .artifactView {
                attributes.attribute(ArtifactTypeDefinition.ARTIFACT_TYPE_ATTRIBUTE, "android-classes-jar")
                componentFilter { it is ModuleComponentIdentifier && Regex(groups).matches(it.group) }
            }.files
    val ours = newest.classpath.filter { Regex("kotlinc|_app_classes").containsMatchIn(it.path) }
    val shipped = libraries("androidx.(?!test|tracing|concurrent).*|org.jetbrains.kotlinx?|net.java.dev.jna")
    // The desktop's JNA has the same classes as the phone's, and is there for its native library.
    val desktopJna = shipped.filter { Regex("jna-[0-9.]+.jar").matches(it.name) }
    // Each Android library is on the classpath a second time, for its resources, in a folder named `jars`.
    val tools = (newest.classpath - ours - shipped).filter { "jars" !in it.toPath().map(Any::toString) }
    val shrink =
        tasks.register<ShrinkToClasses>("shrinkToClasses") {
            dependsOn("minifyReleaseWithR8")
            rules.from(layout.buildDirectory.file("outputs/mapping/release/configuration.txt"), "shrunk-tests.pro")
            program.from(ours, shipped - desktopJna)
            rest.from(tools.filter { it.name != "android.jar" })
            framework.from(androidComponents.sdkComponents.bootClasspath)
            output = layout.buildDirectory.file("shrunk/classes.jar")
        }
    registerTests("testShrunk") {
        description = "Plays the journeys by touch on the classes that R8 leaves."
        // Robolectric and the test tools that it loads were not shrunk, and need the whole of Kotlin's library.
        classpath = files(shrink.flatMap { it.output }) + tools + desktopJna + libraries("org.jetbrains.kotlin")
        systemProperty("robolectric.enabledSdks", newestApi)
        systemProperty("robolectric.graphicsMode", "NATIVE")
        include("**/JourneyTest.class")
    }

    tasks.register<JavaExec>("benchmark") {
        description = "Times the game through the generated Kotlin. Pass -Pcrownhop.optimised."
        hostJvm()
        classpath = newest.classpath
        mainClass = "app.crownhop.binding.BenchmarkKt"
    }
}

fun option(name: String): String? = providers.gradleProperty("crownhop.$name").orNull

fun variable(name: String): String? = providers.environmentVariable(name).orNull?.ifBlank { null }

fun workspaceVersion(): List<Int> {
    val manifest = providers.fileContents(workspace.file("Cargo.toml")).asText.get()
    val version = Regex("""^version = "(\d+)\.(\d{1,3})\.(\d{1,3})"$""", RegexOption.MULTILINE).find(manifest)
    return checkNotNull(version) { "Cargo.toml needs a version such as 1.2.3." }.destructured.toList().map(String::toInt)
}

fun httpsAddress(
    whose: String,
    text: String,
): URI {
    val address = runCatching { URI(text.trim().trimEnd('/')) }.getOrNull()
    require(address?.scheme == "https" && address.host != null && address.query == null && address.fragment == null) {
        "The $whose's address must look like https://play.example.org, but is \"$text\"."
    }
    return address
}
