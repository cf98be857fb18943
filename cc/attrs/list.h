#ifndef TFOPS_CC_ATTRS_LIST_H_
#define TFOPS_CC_ATTRS_LIST_H_

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <vector>

namespace tfops {

// A read-only sequence that borrows its elements: from an array, or through a
// function from whatever holds them, such as a proto. Making one copies
// nothing.
template <typename T>
class List {
 public:
  using value_type = T;
  using Getter = T (*)(const void* source, size_t index);
  class const_iterator;
  using iterator = const_iterator;

  constexpr List() = default;
  constexpr List(const T* data, size_t size) : List(data, size, nullptr) {}
  template <size_t N>
  constexpr List(const T (&array)[N]) : List(array, N) {}
  List(const std::vector<T>& items) : List(items.data(), items.size()) {}
  List(std::vector<T>&&) = delete;
  constexpr List(const void* source, size_t size, Getter getter)
      : source_(source), getter_(getter), size_(static_cast<uint32_t>(size)) {}

  constexpr size_t size() const { return size_; }
  constexpr bool empty() const { return size_ == 0; }

  // Requires `index < size()`.
  T operator[](size_t index) const {
    index += first_;
    return getter_ ? getter_(source_, index)
                   : static_cast<const T*>(source_)[index];
  }

  // Requires `first + size <= this->size()`.
  constexpr List Slice(size_t first, size_t size) const {
    List slice(source_, size, getter_);
    slice.first_ = first_ + static_cast<uint32_t>(first);
    return slice;
  }

  const_iterator begin() const { return {*this, 0}; }
  const_iterator end() const { return {*this, size_}; }

  std::vector<T> ToVector() const {
    std::vector<T> items;
    items.reserve(size_);
    for (T item : *this) items.push_back(item);
    return items;
  }

  friend bool operator==(const List& a, const List& b) {
    if (a.size() != b.size()) return false;
    for (size_t i = 0; i < a.size(); ++i) {
      if (!(a[i] == b[i])) return false;
    }
    return true;
  }
  friend bool operator!=(const List& a, const List& b) { return !(a == b); }

 private:
  const void* source_ = nullptr;
  Getter getter_ = nullptr;  // Null if `source_` is an array.
  uint32_t first_ = 0;
  uint32_t size_ = 0;
};

template <typename T>
class List<T>::const_iterator {
 public:
  using iterator_category = std::input_iterator_tag;
  using value_type = T;
  using difference_type = std::ptrdiff_t;
  using pointer = void;
  using reference = T;

  const_iterator(List list, size_t index) : list_(list), index_(index) {}

  T operator*() const { return list_[index_]; }
  const_iterator& operator++() {
    ++index_;
    return *this;
  }
  const_iterator operator++(int) { return {list_, index_++}; }
  bool operator==(const const_iterator& other) const {
    return index_ == other.index_;
  }
  bool operator!=(const const_iterator& other) const {
    return index_ != other.index_;
  }

 private:
  List list_;
  size_t index_;
};

}  // namespace tfops

#endif  // TFOPS_CC_ATTRS_LIST_H_
