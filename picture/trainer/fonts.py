"""The fonts that cells are drawn in. They are unpacked from Debian's packages, and never installed."""

import re
import subprocess
import tempfile
from pathlib import Path

# The faces that most puzzles are set in, or their free twins.
COMMON = """
    dejavu-core freefont-otf inter liberation liberation2 open-sans roboto-unhinted texgyre
""".split()
RARER = """
    adf-baskervald adf-berenis adf-gillius adf-switzera adf-tribun adf-universalis adf-verana agave allerta
    anonymous-pro b612 beteckna cabin cantarell clear-sans comfortaa comic-neue courier-prime crosextra-caladea
    dejavu-extra dosis dotgothic16 ebgaramond fantasque-sans firacode gnutypewriter go hack jetbrains-mono jura karla
    league-spartan linuxlibertine lmodern manrope mononoki national-park noto-mono ocr-b oldstandard oxygen play
    quattrocento quicksand roboto-slab routed-gothic sil-andika sil-charis sil-gentiumplus sora terminus tiresias
    tuffy vollkorn yanone-kaffeesatz
""".split()

# Files of small capitals, initials, outlines, keycaps, mathematics, hairlines or other scripts.
UNFIT = re.compile(r"caps|Beteckna\.|_I\.|Outline|OCRB[EFX]|_K\.|[Mm]ath|Thin|chorus|dunh|Tamil")


def files_of(package: str, folder: Path) -> list[Path]:
    """The usable font files of `fonts-<package>`, which is fetched into the folder if it is not there yet."""
    unpacked = folder / f"fonts-{package}"
    if not unpacked.exists():
        fetch(unpacked)
    files = [file for file in unpacked.rglob("*.[ot]tf") if not file.is_symlink() and not UNFIT.search(file.name)]
    return sorted(files)


def fetch(unpacked: Path) -> None:
    print(f"Fetching {unpacked.name}.", flush=True)
    unpacked.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=unpacked.parent) as scratch:
        download = subprocess.run(
            ["apt-get", "download", unpacked.name], cwd=scratch, capture_output=True, text=True, check=False
        )
        if download.returncode != 0:
            raise SystemExit(f"{download.stderr}Cannot fetch {unpacked.name}. Try `apt-get update` first.")
        subprocess.run(["dpkg", "--extract", next(Path(scratch).glob("*.deb")), "files"], cwd=scratch, check=True)
        # Renamed last, so that an interrupted fetch leaves nothing that looks whole.
        Path(scratch, "files").rename(unpacked)
