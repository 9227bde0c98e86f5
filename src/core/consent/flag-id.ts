export const FLAG_ID = /^[1-9]\d{0,3}$/;
/** The id that all visitors without performance consent share. */
export const SHARED_FLAG_ID = '1';
