# cmake -Droot=PROJECT -P Site.cmake, in the build folder, lays out site/ around the program.
# The program and its scripts go in a folder named after their contents, so no cache can mix two versions.
cmake_minimum_required(VERSION 3.25)
set(web ${root}/assets/web)

file(GLOB scripts ${web}/*.js)
list(FILTER scripts EXCLUDE REGEX "/(boot|door|offline)\\.js$")
set(versioned ${scripts} tictactoe.js tictactoe.wasm)
file(GLOB fixed ${web}/*.png ${web}/manifest.json ${root}/assets/icon/tictactoe.svg)

foreach(file IN LISTS versioned fixed ITEMS ${web}/boot.js ${web}/index.html)
  file(SHA256 ${file} hash)
  string(APPEND hashes ${hash})
endforeach()
string(SHA256 folder ${hashes})
string(SUBSTRING ${folder} 0 12 folder)

file(GLOB old site/*)
file(REMOVE_RECURSE ${old} site/index.html)  # but not site itself, which may be being served
file(COPY ${versioned} DESTINATION site/${folder})
file(COPY ${fixed} DESTINATION site)

file(GLOB_RECURSE files RELATIVE ${CMAKE_CURRENT_BINARY_DIR}/site site/*)
list(APPEND files index.html)
configure_file(${web}/offline.js site/offline.js @ONLY)
file(COPY licences.txt DESTINATION site)

set(preloads ${files})
list(FILTER preloads INCLUDE REGEX "\\.js$")
list(FILTER preloads EXCLUDE REGEX "/worker\\.js$")
list(TRANSFORM preloads REPLACE ".+" "<link rel=\"modulepreload\" href=\"\\0\">")
list(JOIN preloads "\n" preloads)

set(words {})
file(GLOB languages RELATIVE ${root}/assets/lang ${root}/assets/lang/*)
foreach(language IN LISTS languages)
  file(READ ${root}/assets/lang/${language}/page.json catalogue)
  string(JSON words SET "${words}" ${language} "${catalogue}")
  string(JSON sentence GET "${catalogue}" page.no_script)
  string(APPEND no_script "<p lang=\"${language}\">${sentence}</p>")
endforeach()
file(READ ${web}/boot.js boot)
configure_file(${web}/index.html site/index.html @ONLY)
