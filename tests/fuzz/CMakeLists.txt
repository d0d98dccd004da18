# On its own, with Clang, this builds the program `fuzz`; ci/fuzz does that. As part of the main
# build it adds the targets to unit_tests, which gives them their seeds.
cmake_minimum_required(VERSION 3.25)

set(targets ${CMAKE_CURRENT_SOURCE_DIR}/entry_targets.cpp ${CMAKE_CURRENT_SOURCE_DIR}/stored_targets.cpp)

if(TARGET unit_tests)
  target_sources(unit_tests PRIVATE ${targets} bad_input_test.cpp)
  target_compile_definitions(unit_tests PRIVATE FUZZ_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
  # Never built: it gives clang-tidy the flags.
  add_library(libfuzzer_flags OBJECT EXCLUDE_FROM_ALL libfuzzer.cpp)
  target_link_libraries(libfuzzer_flags PRIVATE opconform_reports)
  return()
endif()

project(opconform_fuzz LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
find_package(nlohmann_json REQUIRED)
find_package(yaml-cpp 0.8 REQUIRED)

cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../../)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${root}core/*.cpp ${root}opdb/*.cpp ${root}reports/*.cpp)
foreach(name generators/constraints/evaluate generators/constraints/functions generators/random/recipe
             generators/constraints/shape_source harness/expectations/expectations_file
             harness/system/options)
  list(APPEND sources ${root}${name}.cpp)
endforeach()

add_executable(fuzz libfuzzer.cpp ${targets} ${sources})
set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
target_compile_options(fuzz PRIVATE ${sanitizers} -O1 -gline-tables-only)
target_link_options(fuzz PRIVATE ${sanitizers})
target_compile_definitions(fuzz PRIVATE _GLIBCXX_ASSERTIONS FUZZ_DIR="${PROJECT_SOURCE_DIR}")
target_include_directories(fuzz PRIVATE ${root})
target_link_libraries(fuzz PRIVATE nlohmann_json::nlohmann_json yaml-cpp::yaml-cpp)

file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share)
file(CREATE_LINK ${root} ${PROJECT_BINARY_DIR}/share/opconform SYMBOLIC)
