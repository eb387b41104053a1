export const CALL_CHANNEL = 'igroteka:call';
export const EVENT_CHANNEL = 'igroteka:event';
