# What find_package(opconform) reads, in the build tree and once installed.
if(CMAKE_VERSION VERSION_LESS 3.20)
  set(opconform_FOUND FALSE)
  set(opconform_NOT_FOUND_MESSAGE "opconform needs CMake 3.20 or later")
  return()
endif()
include("${CMAKE_CURRENT_LIST_DIR}/opconformTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/opconformAddTests.cmake")
