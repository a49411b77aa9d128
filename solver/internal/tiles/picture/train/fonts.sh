#!/bin/sh
# Usage: fonts.sh FOLDER
# Downloads open fonts from Debian 12, without installing them, and has ImageMagick draw a sheet of glyphs from each.
# The sheets go to FOLDER/PACKAGE/FONT.png: a cell of 64×64 pixels for each digit, and then for some other characters.
set -eu
mkdir -p "$1"
cd "$1"

glyphs='' x=12
for glyph in 0 1 2 3 4 5 6 7 8 9 A C E F H K M N P R T U V W X Y a c d e f h k m n p r s t u v w x y '#' '&' + =; do
	glyphs="$glyphs -annotate +$x+48 $glyph" x=$((x + 64))
done

for name in b612 bebas-neue cabin cantarell comfortaa comic-neue crosextra-caladea crosextra-carlito dancingscript \
	dejavu-core dosis dustin firacode freefont-ttf go hack humor-sans inconsolata jura lato league-spartan liberation2 \
	linuxlibertine lobster open-sans oxygen play quicksand roboto-slab roboto-unhinted terminus tuffy urw-base35 vollkorn; do
	apt-get download -qq "fonts-$name"
	dpkg -x fonts-"$name"_*.deb unpacked
	mkdir -p "$name"
	# The fonts left out have symbols for digits, or strokes too thin to draw.
	find unpacked -type f -name '*.[ot]tf' | grep -Ev 'D050000L|Symbols|Biolinum_K|Hairline' | while read -r font; do
		# shellcheck disable=SC2086 # a list of arguments
		convert -size "$((x - 12))x64" xc:black -font "$font" -pointsize 40 -fill white $glyphs -depth 8 "$name/$(basename "$font").png"
	done
	rm -r unpacked fonts-"$name"_*.deb
done
