
/// What a player might add to the bot. With more than two `arguments`, a list overflows.
fn edited(arguments: usize) {
    use arrayvec::ArrayVec;
    use smallvec::{SmallVec, smallvec};

    let mut array: ArrayVec<usize, 16> = (0..6).collect();
    array.retain(|number| *number != 2);
    array.insert(1, 9);
    array.try_push(4).unwrap();
    array.try_extend_from_slice(&[7, 8]).unwrap();
    array.swap_remove(0);
    array.remove(1);
    array.sort_unstable();
    array.truncate(6);
    let drained: Vec<usize> = array.drain(..2).collect();
    let copy = ArrayVec::<usize, 16>::try_from(&drained[..]).unwrap();
    assert!(copy != array && !array.is_full() && array.clone().pop() == Some(7));
    assert_eq!(format!("{copy:?}"), "[1, 3]");

    let mut small: SmallVec<[usize; 4]> = smallvec![3, 3, 1];
    small.extend(array);
    small.dedup();
    small.retain(|number| *number != 5);
    small.insert(0, 2);
    small.remove(1);
    small.swap_remove(0);
    small.truncate(4);
    small.append(&mut SmallVec::<[usize; 4]>::from_slice(&copy));
    let tail: SmallVec<[usize; 4]> = small.drain(3..).collect();
    assert_eq!(tail.into_vec(), [1, 3]);
    assert_eq!(small.iter().sum::<usize>(), 12);
    small.clear();

    let mut overfull = ArrayVec::<usize, 2>::new();
    for number in 0..arguments {
        overfull.push(number);
    }
}
