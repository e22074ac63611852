//! A saved index records the list options, and answers for them.

use word_ladder_lists::{ListArgs, ListSource};
use word_ladder_requests::{LoadError, load_source};

#[test]
fn an_index_keeps_its_columns_and_hidden_words() {
    let mut options = ListArgs::default();
    options.word_column = Some("Entry".into());
    options.rank_column = Some(3.into());
    options.hide = vec![ListSource::Words(vec!["cat".to_owned()])];
    let table = ListSource::Bytes(b"tag,entry,level\nn,cat,1\nn,cot,9\nn,cob,4\n".into());
    let list = load_source(&table, &options).unwrap();
    let index = ListSource::Bytes(list.writer().to_bytes().unwrap());

    for given in [&options, &ListArgs::default()] {
        let opened = load_source(&index, given).unwrap();
        let ranks = ["cob", "cot", "cat"].map(|word| opened.graph.dictionary().rank(word));
        assert_eq!(ranks, [Some(0), Some(1), Some(2)]);
        assert!(!opened.graph.dictionary().is_known(2));
        assert_eq!(opened.notes, list.notes);
    }
    let changes: [fn(&mut ListArgs); 4] = [
        |options| options.word_column = Some(1.into()),
        |options| options.count_column = Some("level".into()),
        |options| options.stems = Some(true),
        |options| options.hide = vec![ListSource::BuiltIn],
    ];
    for change in changes {
        let mut other = ListArgs::default();
        change(&mut other);
        let error = load_source(&index, &other).unwrap_err();
        assert!(matches!(error, LoadError::Contradiction { .. }), "{error}");
    }
}
