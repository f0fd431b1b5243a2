# For ROS's wheels from PyPI. Their CMake files name Python's and NumPy's headers in folders of the computer
# that built them, and CMake refuses a folder that does not exist. The real ones are found without them.
function(drop_missing_headers)
  get_directory_property(targets IMPORTED_TARGETS)
  foreach(target ${targets})
    get_target_property(folders ${target} INTERFACE_INCLUDE_DIRECTORIES)
    if(folders MATCHES "/opt/python/cp")
      list(FILTER folders EXCLUDE REGEX "^/opt/python/cp")
      set_target_properties(${target} PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${folders}")
    endif()
  endforeach()
endfunction()

cmake_language(DEFER CALL drop_missing_headers)
