// What the game asks of the browser's storage: an archive of older games in IndexedDB, and a promise not to erase it.

/* exported quartetStorage */
var quartetStorage = (() => {
  const storeName = "archive";

  /** @returns {Promise<IDBDatabase>} */
  function open() {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open("quartet", 1);
      request.onupgradeneeded = () => request.result.createObjectStore(storeName);
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  }

  /**
   * Makes requests in one transaction. It resolves to what `use` returned, once they are all done and on the disk.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => T} use
   * @returns {Promise<T>}
   */
  async function transact(mode, use) {
    const database = await open(); // afresh each time, since Safari drops a connection that lies idle
    try {
      const transaction = database.transaction(storeName, mode, { durability: "strict" });
      const requests = use(transaction.objectStore(storeName));
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      return requests;
    } finally {
      database.close();
    }
  }

  return {
    /** @returns {Promise<[IDBValidKey, string][]>} */
    async volumes() {
      const { names, texts } = await transact("readonly", (store) => ({ names: store.getAllKeys(), texts: store.getAll() }));
      return names.result.map((name, i) => [name, texts.result[i]]);
    },

    /**
     * @param {[string, string][]} add
     * @param {string[]} remove
     * @returns {Promise<void>}
     */
    changeVolumes(add, remove) {
      return transact("readwrite", (store) => {
        for (const [name, text] of add) store.put(text, name);
        for (const name of remove) store.delete(name);
      });
    },

    /**
     * @param {boolean} ask
     * @returns {Promise<boolean>} It is rejected where there is no way to ask, as over plain http.
     */
    async lasts(ask) {
      return ask ? navigator.storage.persist() : navigator.storage.persisted();
    },
  };
})();
