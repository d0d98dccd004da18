cmake_minimum_required(VERSION 3.25)
project(opconform VERSION 0.1.0 LANGUAGES NONE)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release)
endif()
add_compile_options(-Wall -Wextra)

# Most of the time to compile or lint a file goes on its headers, so a build from scratch is three
# times as fast with each folder as one unit. The preset `dev` turns that off.
option(CMAKE_UNITY_BUILD "Compile each folder as one translation unit" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

option(BUILD_TESTING "Build the tests" ON)
set(OPCONFORM_STATIC OFF CACHE STRING
  "Link all but the C library statically: ON, OFF, or AUTO for unless conda has the libraries")

include(ci/cmake/dependencies.cmake)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # It wrongly sees overlapping copies within its own std::string.
  add_compile_options(-Wno-restrict)
endif()

# One library for each folder, linked only to the folders that it may include.
function(opconform_library folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(opconform_${folder} STATIC ${sources})
  target_include_directories(opconform_${folder} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(opconform_${folder} PUBLIC ${ARGN})
endfunction()

opconform_library(core)
opconform_library(opdb opconform_core opconform_yaml)
opconform_library(generators opconform_opdb opconform_rapidcheck)
opconform_library(reports opconform_core nlohmann_json::nlohmann_json)
opconform_library(harness opconform_generators opconform_reports opconform_spdlog Threads::Threads)

add_executable(opconform harness/cli/main.cpp)
target_link_libraries(opconform PRIVATE opconform_harness CLI11::CLI11)
target_compile_definitions(opconform PRIVATE OPCONFORM_VERSION="${PROJECT_VERSION}")
install(TARGETS opconform EXPORT opconformTargets)
add_executable(opconform::opconform ALIAS opconform)
add_subdirectory(ci/cmake)
if(SKBUILD)
  install(FILES ci/wheel/_opconform_python.py DESTINATION ${SKBUILD_PLATLIB_DIR})
  install(DIRECTORY harness/python/opconform DESTINATION ${SKBUILD_PLATLIB_DIR}
          PATTERN __pycache__ EXCLUDE)
endif()

# What the driver reads at run time. runners/ is compiled then, against the PyTorch under test.
foreach(folder core runners harness/cli/shell harness/python opdb/entries opdb/facts
               reports/html/page reports/repro reports/words)
  set(link ${PROJECT_BINARY_DIR}/share/opconform/${folder})
  cmake_path(GET link PARENT_PATH parent)
  file(MAKE_DIRECTORY ${parent})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${link} SYMBOLIC)
  install(DIRECTORY ${folder}/ DESTINATION share/opconform/${folder} PATTERN __pycache__ EXCLUDE)
endforeach()

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
