# The CMake package, in the build tree's root and installed.
include(CMakePackageConfigHelpers)

set(files opconformConfig.cmake opconformAddTests.cmake opconform-test tests.cmake.in)
foreach(file ${files})
  configure_file(${file} ${PROJECT_BINARY_DIR}/${file} COPYONLY)
endforeach()
set(version_file ${PROJECT_BINARY_DIR}/opconformConfigVersion.cmake)
write_basic_package_version_file(${version_file} COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
export(TARGETS opconform NAMESPACE opconform:: FILE ${PROJECT_BINARY_DIR}/opconformTargets.cmake)

install(FILES ${files} ${version_file} DESTINATION share/cmake/opconform)
install(EXPORT opconformTargets NAMESPACE opconform:: DESTINATION share/cmake/opconform)

include(opconformAddTests.cmake)
