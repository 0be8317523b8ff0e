"""Building C# 7 programs with the Unity kit, offline, and with warnings as errors. Unity itself is not to be had."""

import os
import shutil
import subprocess

from needs import ROOT, require

KIT = ROOT / "kits/unity"
RUNNERS = ROOT / "tests/kits/runners"
# What Unity defines for a desktop build and for a Web build. Those are built against stand-ins for its API.
SYMBOLS = {"Mono": "", "Unity": "UNITY_5_3_OR_NEWER", "Unity Web": "UNITY_5_3_OR_NEWER;UNITY_WEBGL"}
PROJECT = """<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <OutputType>Exe</OutputType>
    <TargetFramework>net$(NETCoreAppMaximumVersion)</TargetFramework>
    <LangVersion>7</LangVersion>
    <TreatWarningsAsErrors>true</TreatWarningsAsErrors>
    <UseAppHost>false</UseAppHost>
    <EnableDefaultCompileItems>false</EnableDefaultCompileItems>
  </PropertyGroup>
  <ItemGroup><Compile Include="{sources}" /></ItemGroup>
</Project>"""
NO_SOURCES = "<configuration><packageSources><clear /></packageSources></configuration>"
SCENE = "static class Scene { static void Main() => UnityEngine.StandIn.Play(typeof(Scene).Assembly); }"


def run(*command, **options):
    """Return what a command prints. If it fails, so does the test, with that."""
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def dotnet():
    os.environ.update(DOTNET_CLI_TELEMETRY_OPTOUT="1", DOTNET_NOLOGO="1")  # By default it reports its use.
    return require(shutil.which("dotnet"), "dotnet (the .NET SDK)")


def build(platform, folder, *sources, kit=KIT):
    """Build `sources` and the kit in `folder`, for ".NET" or one of SYMBOLS. Return the command that runs them."""
    folder.mkdir(parents=True, exist_ok=True)
    runtime = sorted(kit.glob("Runtime/*.cs"))
    if platform == ".NET":
        (folder / "nuget.config").write_text(NO_SOURCES)
        (folder / "Game.csproj").write_text(PROJECT.format(sources=";".join(map(str, [*sources, *runtime]))))
        run(dotnet(), "build", "--disable-build-servers", "--output", folder / "out", folder / "Game.csproj")
        return [dotnet(), folder / "out/Game.dll"]

    mcs = [require(shutil.which("mcs"), "mcs (Mono)"), "-langversion:7", "-warnaserror"]
    if platform == "Mono":
        run(*mcs, "-r:System.Net.Http", f"-out:{folder}/Game.exe", *sources, *runtime)
    else:  # The kit is an assembly of its own, as its assembly definition makes it.
        run(*mcs, "-target:library", f"-out:{folder}/UnityEngine.dll", RUNNERS / "UnityEngine.cs")
        mcs += [f"-define:{SYMBOLS[platform]}", f"-r:{folder}/UnityEngine.dll"]
        run(*mcs, "-target:library", f"-out:{folder}/Evenmatch.dll", *runtime)
        run(*mcs, f"-r:{folder}/Evenmatch.dll", f"-out:{folder}/Game.exe", *sources)
    return [require(shutil.which("mono"), "mono"), folder / "Game.exe"]


def build_scene(platform, folder, *scripts, kit=KIT):
    """Build a game whose one scene has each MonoBehaviour of the `scripts`. UnityEngine.cs says how it is played."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "Scene.cs").write_text(SCENE)
    return build(platform, folder, folder / "Scene.cs", *scripts, kit=kit)
